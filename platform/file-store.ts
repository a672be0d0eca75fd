import { createHash, randomUUID } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dataFile } from './data-folder';

/** Each feature has a folder to itself, so that it cannot delete an equal file that another one holds. */
export type Shelf = 'files' | 'attachments';

export const storedFilePath = (hash: string, shelf: Shelf) => dataFile(shelf, hash);

/** Stores bytes under their SHA-256, which it returns. The file is on disk, whole, before it has its name. */
export async function storeFile(bytes: Uint8Array, shelf: Shelf = 'files'): Promise<string> {
  const hash = createHash('sha256').update(bytes).digest('hex');
  const draft = dataFile(shelf, `${randomUUID()}.part`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, storedFilePath(hash, shelf));
  } finally {
    await rm(draft, { force: true });
  }
  return hash;
}

export function readStoredFile(hash: string): Promise<Buffer> {
  return readFile(storedFilePath(hash, 'files'));
}

/** Equal files are stored once: the caller makes sure that no other record names this hash. */
export function deleteStoredFile(hash: string, shelf: Shelf = 'files'): Promise<void> {
  return rm(storedFilePath(hash, shelf), { force: true });
}
