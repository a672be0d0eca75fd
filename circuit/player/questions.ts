import type { Board } from '@/circuit/parts/board';
import type { Layout } from '@/circuit/parts/layout';
import { SCHEMATIC_ANSWERS } from '@/circuit/schematic/answers';
import type { Panel } from './panel';

/** The same object for as long as the worker lives, so an answer may keep an index in a WeakMap. */
export interface LoadedBoard {
  board: Board;
  layout: Layout;
  panel: Panel;
}

export type Answers = Record<string, (loaded: LoadedBoard, input: never) => unknown>;

/** What the page can ask the worker about the board. The simulation waits while an answer is worked out. */
export const ANSWERS = { ...SCHEMATIC_ANSWERS } satisfies Answers;

export type Questions = {
  [Name in keyof typeof ANSWERS]: (typeof ANSWERS)[Name] extends (
    loaded: LoadedBoard,
    input: infer Input,
  ) => infer Answer
    ? (input: Input) => Answer
    : never;
};
