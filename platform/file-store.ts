import { createHash, randomUUID } from 'node:crypto';
import { open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { deleteUnlessBackingUp } from './backup-lock';
import { dataFile, dataFolder } from './data-folder';

/** Each feature has a folder to itself, so that it cannot delete an equal file that another one holds. */
export const SHELVES = ['files', 'attachments', 'instruments'] as const;
export type Shelf = (typeof SHELVES)[number];

const CHUNK_BYTES = 2 ** 20;

export const storedFilePath = (hash: string, shelf: Shelf) => dataFile(shelf, hash);

/** A file that is on disk, whole, but does not have its name yet. Always discard it, kept or not. */
export interface DraftFile {
  /** Its SHA-256, which becomes its name. */
  hash: string;
  bytes: number;
  path: string;
  discard(): Promise<void>;
}

/** Holds one chunk in memory at a time. If the chunks fail, nothing is left. */
export async function draftFile(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  shelf: Shelf,
): Promise<DraftFile> {
  const path = dataFile(shelf, `${randomUUID()}.part`);
  const discard = () => rm(path, { force: true });
  const digest = createHash('sha256');
  let bytes = 0;
  async function* counted() {
    for await (const chunk of chunks) {
      digest.update(chunk);
      bytes += chunk.length;
      yield chunk;
    }
  }
  try {
    await writeFile(path, counted(), { flush: true });
  } catch (error) {
    await discard();
    throw error;
  }
  const hash = digest.digest('hex');
  return { hash, bytes, path, discard };
}

/** Gives drafts their names, for good. It waits for the disk once, and not on the request thread: there may be 50,000. */
export async function keepDrafts(drafts: DraftFile[], shelf: Shelf): Promise<void> {
  for (const { path, hash } of drafts) await rename(path, storedFilePath(hash, shelf));
  // Windows cannot open a folder.
  if (process.platform === 'win32') return;
  const folder = await open(dataFolder(shelf));
  await folder.sync().finally(() => folder.close());
}

/** So that no chunk's hash holds up the requests. */
function* chunksOf(bytes: Uint8Array) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}

/** Stores bytes under their SHA-256, which it returns. */
export async function storeFile(bytes: Uint8Array, shelf: Shelf = 'files'): Promise<string> {
  const draft = await draftFile(chunksOf(bytes), shelf);
  await keepDrafts([draft], shelf).finally(draft.discard);
  return draft.hash;
}

export function readStoredFile(hash: string): Promise<Buffer> {
  return readFile(storedFilePath(hash, 'files'));
}

/**
 * Equal files are stored once: the caller makes sure that no other record names this hash. While a backup is being
 * made the file stays, for its shelf's sweep to remove.
 */
export async function deleteStoredFile(hash: string, shelf: Shelf = 'files'): Promise<void> {
  await deleteUnlessBackingUp(() => rm(storedFilePath(hash, shelf), { force: true }));
}

/** What a sweep may consider, drafts included. A young file may still be arriving, or waiting for its record. */
export async function filesFromBefore(shelf: Shelf, beforeMs: number): Promise<string[]> {
  const old: string[] = [];
  for (const name of await readdir(dataFolder(shelf))) {
    const found = await stat(storedFilePath(name, shelf)).catch(() => undefined);
    if (found?.isFile() && found.mtimeMs < beforeMs) old.push(name);
  }
  return old;
}
