import { worstStepsPerTick } from '@/circuit/mods/part-programs';
import type { Checkpoint } from '@/circuit/sim/checkpoint';
import type { Simulator } from '@/circuit/sim/simulator';
import type { Checkpoints } from './checkpoints';
import { countWhile } from './count-while';
import { LAST_TICK } from './moment';

/** The time is read after about this many nets' worth of ticks: a few milliseconds if every net is busy. */
const NET_TICKS_PER_BATCH = 2 ** 22;
/** Few boards are that busy, so while batches are quick they grow, up to this many times. */
const MOST_BATCH_GROWTH = 8;
const QUICK_BATCH_MS = 0.25;
/** About the longest replay that a step back needs, where checkpoints are cheap. */
const CHECKPOINT_EVERY_MS = 10;
/** Where they are not, making them may take this share of the time. */
const CHECKPOINT_SHARE = 0.03;

/** A control that was worked after this tick. */
export interface Move {
  tick: number;
  component: number;
  on: boolean;
}

/** All that is needed to get to any tick again. */
export interface History {
  /** In tick order. */
  moves: Move[];
  checkpoints: Checkpoints;
}

export const countMovesUpTo = (moves: readonly Move[], tick: number) => countWhile(moves, (move) => move.tick <= tick);

/** A simulator that follows a history, and leaves checkpoints in it. The moves of its own tick have always been made. */
export class Playhead {
  private readonly leastBatchTicks: number;
  private batchTicks: number;
  /** The last checkpoint passed, and the time spent running since. */
  private passed: Checkpoint | undefined;
  private sinceMs = 0;
  private checkpointEveryMs = CHECKPOINT_EVERY_MS;

  constructor(
    readonly simulator: Simulator,
    private readonly history: History,
    private readonly nowMs: () => number,
  ) {
    const { board } = simulator;
    this.leastBatchTicks = Math.ceil(NET_TICKS_PER_BATCH / (board.netCount + worstStepsPerTick(board) + 64));
    this.batchTicks = this.leastBatchTicks;
  }

  /** The checkpoint from which a tick is reached sooner than from here, if there is one. */
  shortcutTo(tick: number): Checkpoint | undefined {
    const checkpoint = this.history.checkpoints.before(tick);
    return tick < this.simulator.tick || checkpoint.tick > this.simulator.tick ? checkpoint : undefined;
  }

  jumpTo(checkpoint: Checkpoint): void {
    this.simulator.restore(checkpoint);
    this.passed = checkpoint;
    this.sinceMs = 0;
    this.makeMoves(countMovesUpTo(this.history.moves, checkpoint.tick - 1));
  }

  /** Runs up to a tick, or for about this long. `rest` is the tick after which nothing more happens. */
  runFor(goal: number | 'rest', mostMs: number): void {
    const { simulator } = this;
    const { moves } = this.history;
    const lastTick = goal === 'rest' ? LAST_TICK : Math.min(goal, LAST_TICK);
    const startMs = this.nowMs();
    let spentMs = 0;
    for (let next = countMovesUpTo(moves, simulator.tick); simulator.tick < lastTick && spentMs < mostMs; ) {
      const stop = Math.min(lastTick, moves[next]?.tick ?? Infinity);
      const isOver = simulator.isSettled && next === moves.length;
      if (isOver && goal === 'rest') break;
      // At unlimited speed, a board at rest would use up all the ticks that there are.
      const isEndless = isOver && goal === Infinity;
      if (simulator.isSettled) simulator.run(Math.min(stop - simulator.tick, isEndless ? this.batchTicks : Infinity));
      else simulator.settle(this.batchTicks, stop);
      next = this.makeMoves(next);
      const batchMs = this.nowMs() - startMs - spentMs;
      spentMs += batchMs;
      const grown = Math.min(2 * this.batchTicks, MOST_BATCH_GROWTH * this.leastBatchTicks);
      this.batchTicks = batchMs < QUICK_BATCH_MS ? grown : this.leastBatchTicks;
      if (isEndless) break;
    }
    this.leaveCheckpoint(spentMs);
  }

  /** Makes those of this tick, from an index on. Returns the index of the first that is left. */
  private makeMoves(first: number): number {
    const { moves } = this.history;
    let next = first;
    for (; moves[next]?.tick === this.simulator.tick; next++)
      this.simulator.set(moves[next]!.component, moves[next]!.on);
    return next;
  }

  private leaveCheckpoint(spentMs: number): void {
    const { simulator } = this;
    const { checkpoints } = this.history;
    const before = checkpoints.before(simulator.tick);
    this.sinceMs = (before === this.passed ? this.sinceMs : 0) + spentMs;
    this.passed = before;
    if (this.sinceMs < this.checkpointEveryMs || before.tick === simulator.tick) return;
    const startMs = this.nowMs();
    this.passed = simulator.checkpoint();
    checkpoints.add(this.passed, this.sinceMs);
    this.sinceMs = 0;
    // One slow checkpoint, in which the garbage was collected, does not put off the next for long.
    const affordableMs = Math.min((this.nowMs() - startMs) / CHECKPOINT_SHARE, 2 * this.checkpointEveryMs);
    this.checkpointEveryMs = Math.max(CHECKPOINT_EVERY_MS, affordableMs);
  }
}
