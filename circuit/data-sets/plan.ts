import type { SignalLookup } from '@/circuit/signals/find-signal';
import type { Bit } from '@/circuit/signals/peg-address';
import type { Signal } from '@/circuit/signals/signals';
import { type Column, DataSetError, findColumns, isComment, isNoteHeading, isResetHeading, quoted } from './columns';
import { bareCell, isBlank, type Sheet } from './sheet';
import { fitsBinary, LEVEL, readValue } from './values';

const MOST_BITS = 2 ** 27;

/** A line of dashes, as under the header of a table in plain text. */
const isRule = (row: string[]) => row.every((cell) => /^\s*(:?-+:?\s*)?$/.test(cell));

/** Some programs number the rows in a first column that has no name. */
const countsUp = (rows: string[][]) => rows.length > 2 && rows.every(([cell], row) => +cell! === +rows[0]![0]! + row);

/** A data set, fitted to one board. */
export interface Plan {
  /** Each with its first place among the inputs or the outputs. */
  columns: (Column & { firstBit: number })[];
  inputs: Bit[];
  outputs: Bit[];
  /** For each row, its line in the sheet. */
  lines: number[];
  /** A `LEVEL` for each input, row after row, and likewise for the outputs. */
  given: Uint8Array;
  expected: Uint8Array;
  /** For each row, `LEVEL.on` if it starts from the saved state. */
  resets: Uint8Array;
}

/** Throws a DataSetError that names the first column or cell that does not fit. */
export function planSheet({ header, rows, headerLine }: Sheet, signals: readonly Signal[], lookup: SignalLookup): Plan {
  const [inputs, outputs]: [Bit[], Bit[]] = [[], []];
  const columns = findColumns(header, signals, lookup).map((column) => {
    const side = column.isInput ? inputs : outputs;
    return { ...column, firstBit: side.push(...column.bits) - column.bits.length };
  });
  const isHeader = (row: string[]) => header.every((heading, index) => heading === row[index]);
  // Names that are numbers may well be a row's values too.
  const mayRepeat = header.some((heading) => !/^\d*$/.test(heading));
  // Under a first column of notes, a cell such as #1 starts a row like any other.
  const isSkipped = (row: string[]) =>
    isBlank(isComment(row[0] ?? '') ? row.slice(isNoteHeading(header[0]!) ? 1 : row.length) : row);
  const kept = [...rows.keys()].filter(
    (row) => !isSkipped(rows[row]!) && !isRule(rows[row]!) && !(mayRepeat && isHeader(rows[row]!)),
  );
  if (kept.length * (inputs.length + outputs.length) > MOST_BITS) {
    throw new DataSetError(`Its rows hold more than ${MOST_BITS.toLocaleString('en')} bits. Split it.`);
  }
  const levelsFor = (count: number) => new Uint8Array(kept.length * count);
  const [given, expected, resets] = [levelsFor(inputs.length), levelsFor(outputs.length), levelsFor(1)];
  const lines = kept.map((row) => headerLine + 1 + row);
  const resetIndex = header.findIndex(isResetHeading);
  const neededCells = Math.max(resetIndex, columns.at(-1)?.index ?? 0) + 1;

  const body = kept.map((row) => rows[row]!);
  const isNumbered = !header[0] && countsUp(body);
  const binaryColumns = new Set(
    columns
      .filter(
        ({ index, bits }) =>
          bits.length > 1 && body.every((cells) => fitsBinary(bareCell(cells[index] ?? ''), bits.length)),
      )
      .map(({ index }) => index),
  );

  lines.forEach((line, row) => {
    const cells = body[row]!;
    const refuse = (index: number, problem: string) => {
      throw new DataSetError(
        `Line ${line}, column ${quoted(header[index]!)}: ${quoted(cells[index]!.trim())} ${problem}.`,
      );
    };
    const read = (index: number, width: number, levels: Uint8Array, at: number) => {
      const cell = cells[index]!;
      if (width === 1 && (cell === '0' || cell === '1')) levels[at] = +(cell === '1');
      else {
        const problem = readValue(bareCell(cell), width, levels, at, binaryColumns.has(index));
        if (problem) refuse(index, problem);
        if (levels !== given && levels[at] === LEVEL.pulse)
          refuse(index, 'is a clock pulse, which only an input takes');
      }
    };
    const unnamed = cells.findIndex(
      (cell, index) => !header[index] && cell.trim() !== '' && !(isNumbered && index === 0),
    );
    if (unnamed >= 0) throw new DataSetError(`Line ${line} has a value in column ${unnamed + 1}, which has no name.`);
    if (cells.length < neededCells) {
      throw new DataSetError(
        `Line ${line} ends before the column ${quoted(header[cells.length]!)}. Give it an empty cell or x there.`,
      );
    }
    for (const { index, isInput, bits, firstBit } of columns) {
      if (isInput) read(index, bits.length, given, row * inputs.length + firstBit);
      else read(index, bits.length, expected, row * outputs.length + firstBit);
    }
    if (resetIndex >= 0) read(resetIndex, 1, resets, row);
  });
  return { columns, inputs, outputs, lines, given, expected, resets };
}
