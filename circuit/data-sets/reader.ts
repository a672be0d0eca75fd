import type { Board } from '@/circuit/parts/board';
import { signalsOf } from '@/circuit/signals/board-signals';
import { signalLookup } from '@/circuit/signals/find-signal';
import { DataSetError, findColumns, testedSignals } from './columns';
import { planSheet } from './plan';
import { readSheet, type Sheet } from './sheet';

/** Reads data sets and headings by one board's names. Its functions throw a DataSetError. */
export function readerFor(board: Board) {
  const signals = testedSignals(signalsOf(board));
  const lookup = signalLookup(signals, board);
  const plan = (sheet: Sheet) => {
    const planned = planSheet(sheet, signals, lookup);
    if (planned.lines.length === 0) throw new DataSetError('The data set has no rows of values under its header.');
    return planned;
  };
  return {
    signals,
    lookup,
    plan,
    columns: (header: string[]) => findColumns(header, signals, lookup),
    read(csv: string) {
      const sheet = readSheet(csv, lookup);
      return { sheet, plan: plan(sheet) };
    },
  };
}
