/** `busy` changes too often to be told at this zoom, and `unknown` is yet to be replayed. */
export type TraceValue = bigint | 'busy' | 'unknown';

/** Each value holds from its tick until the next. The first tick is the trace's, and no value repeats the one before. */
export interface TraceRow {
  ticks: number[];
  values: TraceValue[];
}

export interface TraceRange {
  fromTick: number;
  /** Included. */
  toTick: number;
  /** How many pixels the range is drawn on. Without it, every change is listed, however long the replay takes. */
  columns?: number;
}

/** Its range is cut to the ticks that have been run. One without `columns` also ends early at MOST_CHANGES. */
export interface Trace {
  fromTick: number;
  toTick: number;
  rows: TraceRow[];
  /** Some of it is `unknown`. Asking again gets further. */
  isPartial: boolean;
}

export const MOST_CHANGES = 1_000_000;
