// Run on the thread of upload-worker.ts.
import { DataSetError } from '@/circuit/data-sets/columns';
import { readerFor } from '@/circuit/data-sets/reader';
import { runPlan } from '@/circuit/data-sets/run-plan';
import { csvLines, decodeCsv } from '@/circuit/data-sets/sheet';
import { type Binding, bindScripts } from '@/circuit/mods/bind-scripts';
import type { Board } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';

const NOTHING_CHECKED = 'No row expects an output to be on or off.';

function orProblem<Result>(read: () => Result): Result | { problem: string } {
  try {
    return read();
  } catch (error) {
    if (error instanceof DataSetError) return { problem: error.message };
    throw error;
  }
}

/** A file as it is stored, if it fits the board. */
export const tidyDataSet = (board: Board, file: Uint8Array) =>
  orProblem(() => {
    const { header, rows } = readerFor(board).read(decodeCsv(file)).sheet;
    return { csv: csvLines([header, ...rows]) };
  });

export function runDataSets(plain: Board, bindings: Binding[], sets: { name: string; csv: string }[]) {
  const board = bindScripts(plain, bindings);
  const reader = readerFor(board);
  const results = sets.map(({ name, csv }) => {
    const result = orProblem(() => {
      const { passed, failed, checksAnything } = runPlan(board, reader.read(csv).plan);
      return { passed, failed, problem: checksAnything ? null : NOTHING_CHECKED };
    });
    return { name, passed: 0, failed: 0, ...result };
  });
  return { results, hasModParts: describeBoard(plain).unknownTypes.length > 0 };
}
