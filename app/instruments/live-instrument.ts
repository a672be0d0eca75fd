import { Analyser, start } from 'tone';
import { bankFolder } from '@/audio/generated-files';
import type { Progress } from '@/audio/load-instrument';
import { noteName } from '@/audio/sfz/note-names';
import { describeWarning } from '@/audio/sfz/warnings';
import { SfzSampler } from '@/audio/sfz-sampler';

/** The audio clock stands still while the first gesture starts it, which would leave a quick tap with no length. */
const SHORTEST_NOTE_SECONDS = 0.06;
const FADE_MILLISECONDS = 150;

/** One instrument of the bank, played by hand. */
export class LiveInstrument {
  private readonly sampler = new SfzSampler({ limit: true }).toDestination();
  private readonly analyser = new Analyser('waveform', 2048);
  /** By note: the earliest time for its next event, so that its events stay in order. */
  private readonly notBefore = new Map<number, number>();

  constructor() {
    this.sampler.connect(this.analyser);
  }

  async load(file: string, onProgress: Progress): Promise<void> {
    const [failure] = (await this.sampler.load(bankFolder, file, onProgress)).warnings;
    if (failure) throw new Error(describeWarning(failure));
  }

  /** Call it from a gesture, which is what lets the browser start sound. */
  press(note: number, velocity: number): void {
    void start();
    const time = this.timeFor(note);
    this.sampler.triggerAttack(noteName(note), time, velocity / 127);
    this.notBefore.set(note, time + SHORTEST_NOTE_SECONDS);
  }

  release(note: number): void {
    this.sampler.triggerRelease(noteName(note), this.timeFor(note));
  }

  waveform(): Float32Array {
    return this.analyser.getValue() as Float32Array;
  }

  dispose(): void {
    this.sampler.cancel();
    setTimeout(() => {
      this.sampler.dispose();
      this.analyser.dispose();
    }, FADE_MILLISECONDS);
  }

  private timeFor(note: number): number {
    const now = this.sampler.immediate();
    // Capped, or notes played faster than the shortest one would fall further and further behind.
    return Math.max(now, Math.min(now + SHORTEST_NOTE_SECONDS, this.notBefore.get(note) ?? 0));
  }
}
