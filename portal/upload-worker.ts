// The script of the threads that check uploads: the gallery's jobs, and one for attachments, which needs the tracker too.
import { parentPort } from 'node:worker_threads';
import type { Question, UploadedFiles } from '@/gallery/upload-worker';
import { isRefusal, type Refusal } from '@/platform/refusal';
import { type Prepared, prepareFiles } from '@/tracker/attachments/prepare';
import { unpackAttachments } from './unpack-attachments';
import '@/gallery/upload-worker';

export interface AttachQuestion {
  job: 'attach';
  files: UploadedFiles;
}

export type AttachAnswer = Prepared[] | Pick<Refusal, 'kind' | 'message'>;

/** What is handed over must have its buffer to itself. */
const alone = (bytes: Uint8Array) => (bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes));

parentPort?.on('message', async (question: Question | AttachQuestion) => {
  if (question.job !== 'attach') return;
  try {
    const sent = question.files.map(({ path, blob }) => new File([blob], path));
    const files = await prepareFiles(await unpackAttachments(sent));
    for (const file of files) file.content = alone(file.content);
    parentPort?.postMessage(
      files satisfies AttachAnswer,
      files.map(({ content }) => content.buffer as ArrayBuffer),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    parentPort?.postMessage({ kind: error.kind, message: error.message } satisfies AttachAnswer);
  }
});
