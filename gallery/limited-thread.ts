import { Worker } from 'node:worker_threads';
import { packagePath } from '@/platform/package-root';
import { processWide } from '@/platform/process-wide';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { turns } from '@/platform/turns';
import type { Answers, Question } from './upload-worker';

export interface ThreadLimits {
  seconds: number;
  megabytes: number;
}

const LIMITS: ThreadLimits = { seconds: 60, megabytes: 2048 };
const THREAD_COUNT = 2;
const WATCH_EVERY_MS = 50;
/** Starting a thread costs more than a small upload does, but only stopping it gives back a large one's memory. */
const MOST_MEGABYTES_KEPT = 128;

export type Ask = <Job extends keyof Answers>(question: Question & { job: Job }) => Promise<Answers[Job]>;

interface Seat {
  worker?: Worker;
}

const seats = processWide('upload threads', () => ({
  free: Array.from({ length: THREAD_COUNT }, (): Seat => ({})),
  waiting: [] as ((seat: Seat) => void)[],
})).get;

const tooLarge = (need: string) =>
  new Refusal('tooLarge', `The board is too large: opening it takes more than ${need}.`);

/** The script is bundled by build/command.ts. */
const startWorker = () =>
  new Worker(packagePath('dist/cli/upload-worker.js'), {
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.megabytes },
  });

async function runWatched<Result>(seat: Seat, use: (ask: Ask) => Promise<Result>, limits: ThreadLimits) {
  const [startMs, startBytes] = [performance.now(), process.memoryUsage.rss()];
  // A thread's own limit leaves out typed arrays, which are most of a board, so the process's growth counts too.
  const grownMegabytes = () => (process.memoryUsage.rss() - startBytes) / 2 ** 20;
  const outOfMemory = () => tooLarge(`${limits.megabytes} MB of memory`);
  const worker = seat.worker ?? startWorker();
  seat.worker = worker;
  const stop = () => {
    seat.worker = undefined;
    return worker.terminate();
  };

  let watch: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_, reject) => {
    worker.on('error', (error) => reject(hasErrorCode(error, 'ERR_WORKER_OUT_OF_MEMORY') ? outOfMemory() : error));
    watch = setInterval(() => {
      if (grownMegabytes() > limits.megabytes) reject(outOfMemory());
      else if (performance.now() - startMs > limits.seconds * 1000) reject(tooLarge(`${limits.seconds} seconds`));
    }, WATCH_EVERY_MS);
  });
  failure.catch(stop);

  try {
    return await use((question) => {
      worker.postMessage(question);
      return Promise.race([failure, new Promise<never>((resolve) => worker.once('message', resolve))]);
    });
  } finally {
    clearInterval(watch);
    if (!seat.worker || grownMegabytes() > MOST_MEGABYTES_KEPT) await stop();
    else worker.removeAllListeners('error').unref();
  }
}

/**
 * Lends `use` a thread of upload-worker.ts, which is stopped if it takes too much time or memory. An account gets one
 * thread at a time, so however slow its uploads are, another is left for everyone else.
 */
export function withThread<Result>(
  account: string,
  use: (ask: Ask) => Promise<Result>,
  limits = LIMITS,
): Promise<Result> {
  return turns(`uploads of ${account}`)(async () => {
    const { free, waiting } = seats();
    const seat = free.pop() ?? (await new Promise<Seat>((resolve) => waiting.push(resolve)));
    try {
      return await runWatched(seat, use, limits);
    } finally {
      const next = waiting.shift();
      if (next) next(seat);
      else free.push(seat);
    }
  });
}
