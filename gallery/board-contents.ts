import type { Board } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { partForType } from '@/circuit/parts/part-table';

export const MOST_TYPES = 200;

export interface BoardContents {
  components: number;
  wires: number;
  hasSound: boolean;
  /** How many of each type, for the commonest types. */
  parts: Record<string, number>;
}

export function contentsOf(board: Board): BoardContents {
  const { components, wires, types } = describeBoard(board);
  const hasSound = Object.keys(types).some((id) => ['singer', 'drum'].includes(partForType(id).behaviour));
  return { components, wires, hasSound, parts: Object.fromEntries(Object.entries(types).slice(0, MOST_TYPES)) };
}
