/** A control was worked after this tick. Its output follows in the next. */
export interface Input {
  tick: number;
  /** Of the switch, button or key. */
  address: number;
  on: boolean;
}

/** With the board, this decides the state of every net. */
export interface Moment {
  seed: number;
  /** In tick order. Those after `tick` are played when the board runs on. */
  inputs: Input[];
  tick: number;
}

export const LARGEST_SEED = 2 ** 32 - 1;
/** Ticks are counted in doubles, which are exact a little further than this. */
export const LAST_TICK = 9e15;
export const MOST_INPUTS = 1_000_000;

export interface CheckedMoment extends Moment {
  /** Of the states that the nets had, by which a replay knows that it has arrived at the same. */
  statePrint: number;
}
