import { BLOCK_FRAMES } from './layout';

const CEILING = 0.95;
const HOLD_SECONDS = 0.05;
const RECOVERY_SECONDS = 0.25;

/** Keeps the output under full scale. It looks ahead only within the block, so it adds no delay to a note. */
export class Limiter {
  private gain = 1;
  private holdBlocksLeft = 0;

  constructor(private readonly sampleRate: number) {}

  process(left: Float32Array, right: Float32Array): void {
    let peak = 0;
    // The steepest fall that any frame asks for: a straight line that passes under them all.
    let slope = 0;
    for (let frame = 0; frame < BLOCK_FRAMES; frame++) {
      const level = Math.max(Math.abs(left[frame]!), Math.abs(right[frame]!));
      peak = Math.max(peak, level);
      if (level * this.gain > CEILING) slope = Math.min(slope, (CEILING / level - this.gain) / (frame + 1));
    }
    if (slope === 0 && this.gain === 1) return;

    const allowed = Math.min(1, CEILING / peak);
    const blockSeconds = BLOCK_FRAMES / this.sampleRate;
    if (slope < 0) this.holdBlocksLeft = Math.ceil(HOLD_SECONDS / blockSeconds);
    else if (this.holdBlocksLeft > 0) this.holdBlocksLeft--;
    else slope = (Math.min(allowed, this.gain * Math.exp(blockSeconds / RECOVERY_SECONDS)) - this.gain) / BLOCK_FRAMES;

    const floor = Math.min(allowed, this.gain);
    for (let frame = 0; frame < BLOCK_FRAMES; frame++) {
      this.gain = Math.min(1, Math.max(floor, this.gain + slope));
      left[frame]! *= this.gain;
      right[frame]! *= this.gain;
    }
  }
}
