import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { type Shelf, storedFilePath } from '@/platform/file-store';

/** As `storeFile`, without its wait for the disk, which thousands of files would add up. */
export function shelve(content: Uint8Array | string, shelf: Shelf): { hash: string; bytes: number } {
  const hash = createHash('sha256').update(content).digest('hex');
  writeFileSync(storedFilePath(hash, shelf), content);
  return { hash, bytes: Buffer.byteLength(content) };
}
