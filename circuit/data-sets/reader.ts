import type { Board } from '@/circuit/parts/board';
import { signalsOf } from '@/circuit/signals/board-signals';
import { signalLookup } from '@/circuit/signals/find-signal';
import { DataSetError, findColumns } from './columns';
import { planSheet } from './plan';
import { readSheet } from './sheet';

/** Reads data sets and headings by one board's names. Its functions throw a DataSetError. */
export function readerFor(board: Board) {
  const signals = signalsOf(board);
  const lookup = signalLookup(signals, board);
  return {
    signals,
    lookup,
    columns: (header: string[]) => findColumns(header, signals, lookup),
    read(csv: string) {
      const sheet = readSheet(csv, lookup);
      const plan = planSheet(sheet, signals, lookup);
      if (plan.lines.length === 0) throw new DataSetError('It has no rows of values under its header.');
      return { sheet, plan };
    },
  };
}
