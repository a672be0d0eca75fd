import type { DeviceLibrary, Edits, StoredLibrary } from '@/app/instruments/library';
import { UPLOADS_URL, uploadFilesUrl } from '@/audio/assignments';
import { isSfz, totalBytes } from '@/gallery/instruments/file-list';
import type { StoredFile, Upload } from '@/gallery/instruments/schemas';

const PARALLEL_FILES = 4;
const PAUSES_BEFORE_RETRY_MS = [1000, 4000, 10_000];

async function answerOf<Answer>(response: Response): Promise<Answer> {
  if (response.ok) return response.json();
  const problem: { detail?: string } = await response.json().catch(() => ({}));
  throw new Error(problem.detail ?? `The server answered ${response.status}.`);
}

const uploadUrl = (id: string) => `${UPLOADS_URL}/${encodeURIComponent(id)}`;
const fileUrl = (id: string, path: string) => uploadFilesUrl(id) + encodeURIComponent(path);

const sendJson = (method: string, url: string, body: object) =>
  fetch(url, { method, headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }).then(
    answerOf<Upload>,
  );

export const fetchUpload = (id: string) => fetch(uploadUrl(id)).then(answerOf<Upload>);

export async function saveEdit({ id, hashes }: StoredLibrary, path: string, text: string): Promise<void> {
  const headers = { 'If-Match': `"${hashes.get(path)}"` };
  const { hash } = await fetch(fileUrl(id, path), { method: 'PUT', headers, body: text }).then(answerOf<StoredFile>);
  hashes.set(path, hash);
}

/** A long upload outlasts a dropped connection. */
async function sendFile(url: string, body: Blob | string, signal: AbortSignal): Promise<StoredFile> {
  const send = () => fetch(url, { method: 'PUT', body, signal });
  for (const pauseMs of PAUSES_BEFORE_RETRY_MS) {
    const response = await send().catch(() => signal.throwIfAborted());
    if (response && response.status < 500) return answerOf(response);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return answerOf(await send());
}

/**
 * Stores a library, a file to a request, so that no proxy's limit on one request bounds the whole. It is private
 * until it is complete, and is deleted if it fails. Gives its id.
 */
export async function sendLibrary(
  { files }: DeviceLibrary,
  edits: Edits,
  { visibility, ...fields }: Record<string, FormDataEntryValue>,
  { signal, onProgress }: { signal: AbortSignal; onProgress(share: number): void },
): Promise<string> {
  const { id } = await sendJson('POST', UPLOADS_URL, fields);
  const failure = new AbortController();
  const stopped = AbortSignal.any([signal, failure.signal]);
  // Taken from the end. An upload that is cut off with its tab then has no instrument, and is shown as unfinished.
  const waiting = files.toSorted((a, b) => Number(isSfz(b.path)) - Number(isSfz(a.path)));
  const allBytes = totalBytes(files) || 1;
  let sentBytes = 0;
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const body = Object.hasOwn(edits, file.path) ? edits[file.path] : undefined;
      await sendFile(fileUrl(id, file.path), body ?? (await file.blob()), stopped);
      sentBytes += file.bytes;
      if (!stopped.aborted) onProgress(sentBytes / allBytes);
    }
  }
  try {
    await Promise.all(Array.from({ length: PARALLEL_FILES }, work));
    await sendJson('PATCH', uploadUrl(id), { visibility });
    return id;
  } catch (error) {
    failure.abort();
    await fetch(uploadUrl(id), { method: 'DELETE' }).catch(() => {});
    throw error;
  }
}
