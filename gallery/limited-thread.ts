import { Worker } from 'node:worker_threads';
import { packagePath } from '@/platform/package-root';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { turns } from './in-turn';

export interface ThreadLimits {
  seconds: number;
  megabytes: number;
}

const LIMITS: ThreadLimits = { seconds: 60, megabytes: 2048 };
const WATCH_EVERY_MS = 50;

/** One at a time, so that the memory limit holds for the whole portal. */
const inTurn = turns('upload threads');

/** A worker thread that is stopped when it takes too much time or memory. */
class LimitedThread {
  private readonly worker: Worker;
  private readonly failure: Promise<never>;
  private watch?: NodeJS.Timeout;

  constructor(script: string, workerData: unknown, { seconds, megabytes }: ThreadLimits) {
    const [startMs, startBytes] = [performance.now(), process.memoryUsage.rss()];
    this.worker = new Worker(script, { workerData, resourceLimits: { maxOldGenerationSizeMb: megabytes } });
    this.failure = new Promise((_, reject) => {
      const refuse = (need: string) => {
        reject(new Refusal('tooLarge', `The board is too large: opening it takes more than ${need}.`));
        this.stop();
      };
      const refuseMemory = () => refuse(`${megabytes} MB of memory`);
      this.worker.on('error', (error) =>
        hasErrorCode(error, 'ERR_WORKER_OUT_OF_MEMORY') ? refuseMemory() : reject(error),
      );
      this.watch = setInterval(() => {
        // A thread's own limit leaves out typed arrays, which are most of a board, so the process's growth counts too.
        if (process.memoryUsage.rss() - startBytes > megabytes * 2 ** 20) refuseMemory();
        else if (performance.now() - startMs > seconds * 1000) refuse(`${seconds} seconds`);
      }, WATCH_EVERY_MS);
    });
    // It may fail while no answer is awaited.
    this.failure.catch(() => {});
  }

  /** The thread's next message, after sending it `question` if there is one. */
  answer<Answer>(question?: string): Promise<Answer> {
    if (question) this.worker.postMessage(question);
    return Promise.race([this.failure, new Promise<Answer>((resolve) => this.worker.once('message', resolve))]);
  }

  async stop(): Promise<void> {
    clearInterval(this.watch);
    await this.worker.terminate();
  }
}

export type { LimitedThread };

/** Starts one of the workers that build/command.ts bundles, and stops it when `use` is done. */
export function withThread<Result>(
  name: 'form-worker' | 'upload-worker',
  workerData: unknown,
  use: (thread: LimitedThread) => Promise<Result>,
  limits = LIMITS,
): Promise<Result> {
  return inTurn(() => {
    const thread = new LimitedThread(packagePath('dist/cli', `${name}.js`), workerData, limits);
    return use(thread).finally(() => thread.stop());
  });
}
