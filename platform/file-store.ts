import { createHash, randomUUID } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dataFile } from './data-folder';

const pathOf = (hash: string) => dataFile('files', hash);

/** Stores bytes under their SHA-256, which it returns. The file is on disk, whole, before it has its name. */
export async function storeFile(bytes: Uint8Array): Promise<string> {
  const hash = createHash('sha256').update(bytes).digest('hex');
  const draft = pathOf(`${randomUUID()}.part`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, pathOf(hash));
  } finally {
    await rm(draft, { force: true });
  }
  return hash;
}

export function readStoredFile(hash: string): Promise<Buffer> {
  return readFile(pathOf(hash));
}

/** Equal files are stored once: the caller makes sure that no other record names this hash. */
export function deleteStoredFile(hash: string): Promise<void> {
  return rm(pathOf(hash), { force: true });
}
