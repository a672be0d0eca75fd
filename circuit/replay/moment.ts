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
