import { statfs } from 'node:fs/promises';

/** Of the disk that a path is on. */
export async function diskSpaceAt(path: string): Promise<{ freeBytes: number; totalBytes: number }> {
  const { bavail, blocks, bsize } = await statfs(path);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}
