import type { PlacedSound } from '@/circuit/player/panel';
import { messageOf } from '@/platform/refusal';
import type { Ears } from './listener';
import type { Speakers } from './speakers';

export interface SoundState {
  /** `waiting` is silence that the visitor has not chosen: browsers allow no sound before a click or a key. */
  status: 'waiting' | 'loading' | 'on' | 'off';
  failure?: string;
  unknownIds?: string[];
}

/** Finding the nearest takes a step for each Singer, so it is not done for every move of the camera. Sounds glide in between. */
const PLACING_MS = 50;

/** The sound of one board, and its switch. Samples load while the browser waits for a gesture. */
export class BoardSound {
  private status: SoundState['status'] = 'waiting';
  private opening: Promise<Speakers> | undefined;
  private speakers: Speakers | undefined;
  private unlock: (() => Promise<void>) | undefined;
  private volume = 1;
  private listener: Ears | undefined;
  private placing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly sounds: PlacedSound[],
    private readonly onPort: (port: MessagePort) => void,
    private readonly onChange: (state: SoundState) => void,
  ) {
    this.change('waiting');
    // A failure now is tried again, and shown, when sound is turned on.
    this.open().catch(() => undefined);
  }

  placeFor(listener: Ears | undefined): void {
    this.listener = listener;
    this.placing ??= setTimeout(() => {
      this.placing = undefined;
      this.speakers?.placeFor(this.listener);
    }, PLACING_MS);
  }

  noticeGesture(): void {
    if (this.status === 'waiting') this.turnOn();
  }

  toggle(): void {
    this.turn(this.status === 'waiting' || this.status === 'off');
  }

  turn(on: boolean): void {
    if (!on) this.change('off');
    else if (this.status !== 'on') this.turnOn();
  }

  /** From 0 to 1. */
  setVolume(volume: number): void {
    this.volume = volume;
    this.speakers?.setVolume(volume);
  }

  dispose(): void {
    this.status = 'off';
    clearTimeout(this.placing);
    this.opening?.then(
      (speakers) => speakers.dispose(),
      () => undefined,
    );
  }

  private open(): Promise<Speakers> {
    this.opening ??= import('./speakers')
      .then(async ({ openSpeakers, unlockAudio }) => {
        this.unlock = unlockAudio;
        this.speakers = await openSpeakers(this.sounds);
        this.speakers.placeFor(this.listener);
        this.speakers.setVolume(this.volume);
        this.onPort(this.speakers.port);
        return this.speakers;
      })
      .catch((error: unknown) => {
        this.opening = undefined;
        throw error;
      });
    return this.opening;
  }

  private async turnOn(): Promise<void> {
    this.change('loading');
    try {
      // Safari unlocks audio only during the gesture itself; the second call is for a gesture that came before Tone.js.
      await Promise.all([this.open(), this.unlock?.()]);
      await this.unlock?.();
      if (this.status === 'loading') this.change('on');
    } catch (error) {
      if (this.status === 'loading') this.change('off', messageOf(error));
    }
  }

  private change(status: SoundState['status'], failure?: string): void {
    this.status = status;
    this.onChange({ status, failure, unknownIds: this.speakers?.unknownIds });
  }
}
