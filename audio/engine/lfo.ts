import { LFO_FIELD } from '@/audio/sfz/opcodes';

/** A sine that waits for its delay and then fades in. `value` is in the unit of its depth. */
export class Lfo {
  value = 0;
  private seconds = 0;
  private phase = 0;

  /** It reads the opcodes of `values` that begin at `firstSlot`. */
  constructor(
    private readonly values: Float64Array,
    private readonly firstSlot: number,
    private readonly sampleRate: number,
  ) {}

  start(): void {
    this.value = this.seconds = this.phase = 0;
  }

  advance(frames: number): void {
    const { values, firstSlot } = this;
    this.seconds += frames / this.sampleRate;
    const running = this.seconds - values[firstSlot + LFO_FIELD.delay]!;
    if (running <= 0) return;
    this.phase += (2 * Math.PI * values[firstSlot + LFO_FIELD.freq]! * frames) / this.sampleRate;
    const fadedIn = Math.min(1, running / values[firstSlot + LFO_FIELD.fade]!);
    this.value = values[firstSlot + LFO_FIELD.depth]! * fadedIn * Math.sin(this.phase);
  }
}
