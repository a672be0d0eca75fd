import type { SoundReport } from '@/circuit/player/protocol';
import type { Sound } from '@/circuit/sim/notes';
import { messageOf } from '@/platform/refusal';
import type { Speakers } from './speakers';

export interface SoundState {
  /** `waiting` is silence that the visitor has not chosen: browsers allow no sound before a click or a key. */
  status: 'waiting' | 'loading' | 'on' | 'off';
  failure?: string;
  unknownIds?: string[];
}

/** The sound of one board, and its switch. Samples load while the browser waits for a gesture. */
export class BoardSound {
  private status: SoundState['status'] = 'waiting';
  private opening: Promise<Speakers> | undefined;
  private speakers: Speakers | undefined;
  private unlock: (() => Promise<void>) | undefined;

  constructor(
    private readonly sounds: Sound[],
    private readonly onChange: (state: SoundState) => void,
  ) {
    this.change('waiting');
    // A failure now is tried again, and shown, when sound is turned on.
    this.open().catch(() => undefined);
  }

  hear(report: SoundReport): void {
    this.speakers?.scheduler.hear(report);
  }

  noticeGesture(): void {
    if (this.status === 'waiting') this.turnOn();
  }

  toggle(): void {
    if (this.status === 'on' || this.status === 'loading') this.change('off');
    else this.turnOn();
  }

  dispose(): void {
    this.status = 'off';
    this.opening?.then(
      (speakers) => speakers.dispose(),
      () => undefined,
    );
  }

  private open(): Promise<Speakers> {
    this.opening ??= import('./speakers')
      .then(({ openSpeakers, unlockAudio }) => {
        this.unlock = unlockAudio;
        return openSpeakers(this.sounds);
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
      [this.speakers] = await Promise.all([this.open(), this.unlock?.()]);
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
