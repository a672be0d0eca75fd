import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '@/platform/package-root';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import type { Message, Task } from './import-worker';
import type { FileRead } from './read-file';

const MOST_MEGABYTES = 2048;

/** `readFile`, off the request thread. The script is bundled by build/command.ts. */
export async function readInThread(task: Task): Promise<FileRead> {
  const worker = new Worker(packagePath('dist/cli/import-worker.js'), {
    workerData: task,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  const messages = on(worker, 'message');
  const candidates: FileRead['candidates'] = [];
  try {
    for (;;) {
      const [message]: [Message] = (await messages.next()).value;
      if ('refused' in message) throw new Refusal('invalid', message.refused);
      if ('source' in message) return { ...message, candidates };
      candidates.push(...message.candidates);
      worker.postMessage('more');
    }
  } catch (error) {
    if (!hasErrorCode(error, 'ERR_WORKER_OUT_OF_MEMORY')) throw error;
    throw new Refusal(
      'tooLarge',
      `Reading the file takes more than ${MOST_MEGABYTES} MB of memory. Import it in parts.`,
    );
  } finally {
    await worker.terminate();
  }
}
