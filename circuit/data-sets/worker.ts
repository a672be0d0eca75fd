// Runs a page's data sets and truth tables, one job at a time. The page cancels a job by ending the worker.
import { messageOf } from '@/circuit/message-of';
import { type Binding, bindScripts } from '@/circuit/mods/bind-scripts';
import { fileFromBlob } from '@/circuit/open/dropped-file';
import { openBoard } from '@/circuit/open/open-board';
import type { Board } from '@/circuit/parts/board';
import type { RunOptions } from '@/circuit/truth-table/settler';
import { type TruthTable, tableAsDataSet, truthTable } from '@/circuit/truth-table/truth-table';
import { readerFor } from './reader';
import { momentOfRow, runPlan } from './run-plan';
import { csvLines, type Sheet } from './sheet';

const PROGRESS_EVERY_MS = 100;

function jobsFor(board: Board) {
  const reader = readerFor(board);
  return {
    run(sheet: Sheet, options: RunOptions) {
      const plan = reader.plan(sheet);
      return { plan, run: runPlan(board, plan, options) };
    },
    moment: ({ sheet, row }: { sheet: Sheet; row: number }, options: RunOptions) =>
      momentOfRow(board, reader.plan(sheet), row, options),
    table: (header: string[], options: RunOptions) => truthTable(board, reader.columns(header), options),
    csv: (table: TruthTable) => new Blob(Array.from(tableAsDataSet(table), csvLines), { type: 'text/csv' }),
  };
}

export type Jobs = ReturnType<typeof jobsFor>;

export interface Request {
  /** The same in every request to one worker. */
  files: { path: string; file: Blob }[];
  bindings: Binding[];
  seed: number;
  job: keyof Jobs;
  input: unknown;
}

export type Reply = { share: number } | { result: unknown } | { problem: string };

let jobs: Promise<Jobs> | undefined;
const reply = (message: Reply) => postMessage(message);

addEventListener('message', async ({ data: { files, bindings, seed, job, input } }: MessageEvent<Request>) => {
  let reportedMs = performance.now();
  const onProgress = (share: number) => {
    if (performance.now() - reportedMs < PROGRESS_EVERY_MS) return;
    reportedMs = performance.now();
    reply({ share });
  };
  try {
    jobs ??= openBoard(files.map(({ path, file }) => fileFromBlob(path, file))).then(({ board }) =>
      jobsFor(bindScripts(board, bindings)),
    );
    reply({ result: (await jobs)[job](input as never, { seed, onProgress }) });
  } catch (error) {
    reply({ problem: messageOf(error) });
  }
});
