// The thread of read-in-thread.ts. It hands its tickets over a few at a time, when it is asked for more.
import { once } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { isRefusal } from '@/platform/refusal';
import { type FileRead, readFile } from './read-file';
import type { ImportOptions } from './schemas';

const TICKETS_A_MESSAGE = 200;

export interface Task {
  file: Blob;
  options: ImportOptions;
  now: Date;
}

export type Message = { refused: string } | Pick<FileRead, 'candidates'> | Omit<FileRead, 'candidates'>;

const send = (message: Message) => parentPort?.postMessage(message);
const { file, options, now }: Task = workerData;

try {
  const { candidates, ...rest } = readFile(new Uint8Array(await file.arrayBuffer()), options, now);
  while (parentPort && candidates.length > 0) {
    send({ candidates: candidates.splice(0, TICKETS_A_MESSAGE) });
    await once(parentPort, 'message');
  }
  send(rest);
} catch (error) {
  if (!isRefusal(error)) throw error;
  send({ refused: error.message });
}
