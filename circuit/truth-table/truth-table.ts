import { type Column, DataSetError, RESET_HEADING } from '@/circuit/data-sets/columns';
import { textOfBits } from '@/circuit/data-sets/values';
import type { Board } from '@/circuit/parts/board';
import { connectInputs } from './connect-inputs';
import { hasMemory } from './net-heights';
import { bitAt, newPlane } from './planes';
import { type Answers, runVectors, type Vectors } from './run-vectors';
import type { RunOptions } from './settler';

export const MOST_TABLE_INPUTS = 20;
/** 128 MB. */
const MOST_TABLE_BITS = 2 ** 30;

/** Plain data. Rows count up through the inputs, of which the first changes most slowly. */
export interface TruthTable extends Answers {
  rowCount: number;
  /** The inputs, then the outputs. */
  columns: { heading: string; width: number; isInput: boolean }[];
  /** If so, its rows are right only from the saved state. */
  hasMemory: boolean;
}

/** How the lowest five bits of a counter go in a word. */
const WORD_PATTERNS = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000];

/** Every combination of the input columns. */
export function allVectors(columns: Column[]): Vectors {
  const inputs = columns
    .filter(({ isInput }) => isInput)
    .reverse()
    .flatMap(({ bits }) => bits);
  const outputs = columns.filter(({ isInput }) => !isInput).flatMap(({ bits }) => bits);
  const count = 2 ** inputs.length;
  if (inputs.length > MOST_TABLE_INPUTS) {
    throw new DataSetError(
      `A truth table has up to ${MOST_TABLE_INPUTS} input bits, not ${inputs.length}. Choose some; the others stay as saved.`,
    );
  }
  if (outputs.length === 0) throw new DataSetError('A truth table needs an output: a display, a socket or a peg.');
  if (count * outputs.length > MOST_TABLE_BITS) {
    throw new DataSetError(
      `A truth table of ${inputs.length} inputs has up to ${MOST_TABLE_BITS / count} output bits, not ${outputs.length}.`,
    );
  }
  const levels = inputs.map((_, bit) =>
    newPlane(count).map((_, word) => WORD_PATTERNS[bit] ?? -((word >> (bit - 5)) & 1)),
  );
  return { count, inputs, levels, outputs };
}

export function truthTable(plain: Board, columns: Column[], options?: RunOptions): TruthTable {
  const vectors = allVectors(columns);
  const { board, inputs } = connectInputs(plain, vectors.inputs);
  return {
    ...runVectors(board, { ...vectors, inputs }, options),
    rowCount: vectors.count,
    columns: columns
      .map(({ heading, bits, isInput }) => ({ heading, width: bits.length, isInput }))
      .sort((a, b) => +b.isInput - +a.isInput),
    hasMemory: hasMemory(board),
  };
}

/** The text under each column. The outputs of a row that does not settle are empty. */
export function tableRow({ columns, outputs, unsettled, rowCount }: TruthTable, row: number): string[] {
  let [lowestInput, firstOutput] = [31 - Math.clz32(rowCount), 0];
  return columns.map(({ width, isInput }) => {
    if (isInput) {
      lowestInput -= width;
      return String((row >> lowestInput) & (2 ** width - 1));
    }
    const first = firstOutput;
    firstOutput += width;
    return bitAt(unsettled, row) ? '' : textOfBits(width, (bit) => bitAt(outputs[first + bit]!, row));
  });
}

const ROWS_A_PIECE = 4096;

/** The header and the rows of a data set that holds the board to this table, in pieces. */
export function* tableAsDataSet(table: TruthTable): Generator<string[][]> {
  const [heading, cell] = table.hasMemory ? [[RESET_HEADING], ['1']] : [[], []];
  yield [[...table.columns.map(({ heading }) => heading), ...heading]];
  for (let first = 0; first < table.rowCount; first += ROWS_A_PIECE) {
    const length = Math.min(ROWS_A_PIECE, table.rowCount - first);
    yield Array.from({ length }, (_, row) => tableRow(table, first + row).concat(cell));
  }
}

export function countUnsettled({ unsettled, rowCount }: TruthTable): number {
  let count = 0;
  for (let row = 0; row < rowCount; row++) count += bitAt(unsettled, row);
  return count;
}
