import { bytesOfCheckpoint, type Checkpoint } from '@/circuit/sim/checkpoint';
import { countWhile } from './count-while';

export interface CheckpointLimits {
  mostCheckpoints: number;
  checkpointBytes: number;
}

interface Kept {
  checkpoint: Checkpoint;
  bytes: number;
  /** How long the simulator took to get here from the one before. */
  costMs: number;
}

/**
 * Checkpoints in tick order. They are spaced by the time that it takes to run from one to the next, and not by ticks,
 * of which an idle board runs billions at no cost. The first is never dropped.
 */
export class Checkpoints {
  bytes = 0;
  private readonly kept: Kept[];

  constructor(
    readonly first: Checkpoint,
    private readonly limits: CheckpointLimits,
  ) {
    this.kept = [{ checkpoint: first, bytes: 0, costMs: 0 }];
  }

  get count(): number {
    return this.kept.length;
  }

  /** The last at or before this tick. */
  before(tick: number): Checkpoint {
    return this.kept[this.countUpTo(tick) - 1]!.checkpoint;
  }

  add(checkpoint: Checkpoint, costMs: number): void {
    const { kept, limits } = this;
    const index = this.countUpTo(checkpoint.tick);
    const next = kept[index];
    if (next) next.costMs = Math.max(0, next.costMs - costMs);
    const added = { checkpoint, bytes: bytesOfCheckpoint(checkpoint), costMs };
    kept.splice(index, 0, added);
    this.bytes += added.bytes;
    while (kept.length > 2 && (kept.length > limits.mostCheckpoints || this.bytes > limits.checkpointBytes)) {
      this.remove(this.leastUseful(kept.indexOf(added)));
    }
  }

  forgetAfter(tick: number): void {
    for (const { bytes } of this.kept.splice(this.countUpTo(tick))) this.bytes -= bytes;
  }

  private countUpTo(tick: number): number {
    return countWhile(this.kept, ({ checkpoint }) => checkpoint.tick <= tick);
  }

  /** Gaps may grow with the root of their distance from here: near ones stay short, and none gets very long. */
  private leastUseful(here: number): number {
    const { kept } = this;
    let [least, leastScore] = [0, Infinity];
    for (const direction of [-1, 1]) {
      let distanceMs = 0;
      for (let index = here + direction; index > 0 && index < kept.length; index += direction) {
        const { costMs } = kept[index]!;
        const gapMs = costMs + (kept[index + 1]?.costMs ?? costMs);
        distanceMs += costMs;
        const score = (gapMs * gapMs) / (distanceMs + gapMs + 1);
        if (score >= leastScore) continue;
        least = index;
        leastScore = score;
      }
    }
    return least;
  }

  private remove(index: number): void {
    const { bytes, costMs } = this.kept.splice(index, 1)[0]!;
    const next = this.kept[index];
    if (next) next.costMs += costMs;
    this.bytes -= bytes;
  }
}
