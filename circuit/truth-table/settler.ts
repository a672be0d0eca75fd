import { type Board, partOf } from '@/circuit/parts/board';
import { isSameState } from '@/circuit/sim/checkpoint';
import { Simulator } from '@/circuit/sim/simulator';

/** Ticks in which something changes. The wait for a Delayer is free, however long. */
export const DEFAULT_MOST_TICKS = 100_000;
/** Most boards have settled by then, and are spared the search for a cycle. */
const TICKS_BEFORE_SEARCH = 1024;
const MOST_COMPARISONS = 8192;
/** Comparing two states costs about one busy tick for so many nets. */
const NETS_A_TICK = 2000;

/** A board `oscillates` if it has come back to an earlier state, and is `unsettled` if it only ran out of ticks. */
export type Ending = 'settled' | 'oscillates' | 'unsettled';

export interface RunOptions {
  seed?: number;
  mostTicks?: number;
  /** Called often, with the share that is done. */
  onProgress?: (share: number) => void;
}

/** Runs a board under one vector at a time. */
export class Settler {
  readonly simulator: Simulator;
  private readonly saved;
  private readonly states: Uint8Array<ArrayBuffer>;
  private readonly mostTicks: number;
  /** An Oracle's answer depends on the tick, so a state that comes back proves nothing. */
  private readonly hasOracle: boolean;

  constructor(
    private readonly board: Board,
    { seed, mostTicks = DEFAULT_MOST_TICKS }: RunOptions,
  ) {
    this.simulator = new Simulator(board, { seed });
    this.saved = this.simulator.checkpoint();
    this.states = new Uint8Array(board.netCount);
    this.mostTicks = mostTicks;
    this.hasOracle = board.save.components.type.some((_, part) => partOf(board, part).behaviour === 'oracle');
  }

  reset(): void {
    this.simulator.restore(this.saved);
  }

  /** By net, until the next call. */
  read(): Uint8Array {
    return this.simulator.netStates(this.states);
  }

  /** Looks for a cycle by Brent's method: each state is compared with one that is renewed at doubling distances. */
  settle(): Ending {
    const { simulator } = this;
    let ticksLeft = this.mostTicks;
    const settlesIn = (ticks: number) => {
      const allowed = Math.min(ticks, ticksLeft);
      ticksLeft -= allowed;
      return allowed > 0 && simulator.settle(allowed);
    };
    if (settlesIn(TICKS_BEFORE_SEARCH)) return 'settled';
    const stride = Math.ceil(this.board.netCount / NETS_A_TICK);
    let earlier = simulator.checkpoint();
    for (let count = 1; count <= MOST_COMPARISONS && ticksLeft > 0 && !this.hasOracle; count++) {
      if (settlesIn(stride)) return 'settled';
      const now = simulator.checkpoint();
      if (isSameState(earlier, now)) return 'oscillates';
      if ((count & (count - 1)) === 0) earlier = now;
    }
    return settlesIn(ticksLeft) ? 'settled' : 'unsettled';
  }
}
