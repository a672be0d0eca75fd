import { Worker } from 'node:worker_threads';
import { packagePath } from '@/platform/package-root';
import { processWide } from '@/platform/process-wide';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { slots } from '@/platform/slots';
import { turns } from '@/platform/turns';
import type { Answers, Question } from './upload-worker';

export interface ThreadLimits {
  seconds: number;
  megabytes: number;
  /** How long it may keep other work waiting. */
  quickSeconds: number;
}

const LIMITS: ThreadLimits = { seconds: 60, megabytes: 2048, quickSeconds: 5 };
const WATCH_EVERY_MS = 50;
/** Starting a thread costs more than a small upload does, but only stopping it gives back a large one's memory. */
const MOST_MEGABYTES_KEPT = 128;

export type Ask = <Job extends keyof Answers>(question: Question & { job: Job }) => Promise<Answers[Job]>;

const quickLane = slots('upload threads', 2);
const slowLane = slots('upload threads for slow work', 1);
const idleWorkers = processWide('idle upload threads', (): Worker[] => []).get;

const GAVE_WAY = Symbol('gave way');

const tooLarge = (need: string) =>
  new Refusal('tooLarge', `The upload is too large: opening it takes more than ${need}.`);

/** The script is bundled by build/command.ts. */
const startWorker = () =>
  new Worker(packagePath('dist/cli/upload-worker.js'), {
    resourceLimits: { maxOldGenerationSizeMb: LIMITS.megabytes },
  });

/** With `mayGiveWay`, work that proves slow is dropped as soon as other work waits for the quick lane. */
async function runWatched<Result>(use: (ask: Ask) => Promise<Result>, limits: ThreadLimits, mayGiveWay: boolean) {
  const [startMs, startBytes] = [performance.now(), process.memoryUsage.rss()];
  // A thread's own limit leaves out typed arrays, which are most of a board, so the process's growth counts too.
  const grownMegabytes = () => (process.memoryUsage.rss() - startBytes) / 2 ** 20;
  const outOfMemory = () => tooLarge(`${limits.megabytes} MB of memory`);
  const worker = idleWorkers().pop() ?? startWorker();
  let isStopped = false;
  const stop = () => {
    isStopped = true;
    return worker.terminate();
  };

  let watch: NodeJS.Timeout | undefined;
  let giveWay = () => {};
  const givingWay = new Promise<typeof GAVE_WAY>((resolve) => {
    giveWay = () => resolve(GAVE_WAY);
  });
  const failure = new Promise<never>((_, reject) => {
    worker.on('error', (error) => reject(hasErrorCode(error, 'ERR_WORKER_OUT_OF_MEMORY') ? outOfMemory() : error));
    watch = setInterval(() => {
      const seconds = (performance.now() - startMs) / 1000;
      if (grownMegabytes() > limits.megabytes) reject(outOfMemory());
      else if (seconds > limits.seconds) reject(tooLarge(`${limits.seconds} seconds`));
      else if (mayGiveWay && seconds > limits.quickSeconds && quickLane.isWanted()) giveWay();
    }, WATCH_EVERY_MS);
  });
  failure.catch(stop);
  givingWay.then(stop);

  const ask: Ask = (question) => {
    worker.postMessage(question);
    return Promise.race([failure, new Promise<never>((resolve) => worker.once('message', resolve))]);
  };
  try {
    return await Promise.race([use(ask), givingWay]);
  } finally {
    clearInterval(watch);
    if (isStopped || grownMegabytes() > MOST_MEGABYTES_KEPT) await stop();
    else {
      worker.removeAllListeners('error').unref();
      idleWorkers().push(worker);
    }
  }
}

/**
 * Lends `use` a thread of upload-worker.ts, which is stopped if it takes too much time or memory. An account gets one
 * thread at a time, and slow work that is in the way starts again in a lane of its own, so `use` may run twice.
 */
export function withThread<Result, Asking = Ask>(
  account: string,
  use: (ask: Asking) => Promise<Result>,
  given?: Partial<ThreadLimits>,
): Promise<Result> {
  const limits = { ...LIMITS, ...given };
  const run = (mayGiveWay: boolean) => runWatched((ask) => use(ask as Asking), limits, mayGiveWay);
  return turns(`thread of ${account}`)(async () => {
    const result = await quickLane.run(() => run(true));
    return (result === GAVE_WAY ? await slowLane.run(() => run(false)) : result) as Result;
  });
}
