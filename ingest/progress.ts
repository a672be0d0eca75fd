import { stat } from 'node:fs/promises';
import { isGzip, readAt, withLog } from './log-file';
import type { LogIngester } from './log-ingester';

export const PROGRESS_INTERVAL_MS = 5000;

/** Undefined for a pipe or a gzip file, whose length is known only at its end. */
async function plainBytes(path: string): Promise<number | undefined> {
  const found = await stat(path).catch(() => undefined);
  if (path === '-' || !found?.isFile()) return undefined;
  return isGzip(await withLog(path, (handle) => readAt(handle, 0, 2))) ? undefined : found.size;
}

/** Tells how far `ingester` has read, every few seconds while `work` runs. A short import says nothing. */
export async function showingProgress(
  path: string,
  ingester: LogIngester,
  tell: ((message: string) => void) | undefined,
  work: () => Promise<void>,
): Promise<void> {
  const totalBytes = await plainBytes(path);
  let toldBytes = 0;
  const timer = setInterval(() => {
    const { bytesRead, requests } = ingester;
    if (bytesRead === toldBytes) return;
    toldBytes = bytesRead;
    const share = totalBytes
      ? `${Math.min(100, Math.floor((100 * bytesRead) / totalBytes))}%`
      : `${Math.round(bytesRead / 1e6)} MB`;
    tell?.(`${path}: ${share} read, ${requests.toLocaleString('en')} requests so far.`);
  }, PROGRESS_INTERVAL_MS);
  await work().finally(() => clearInterval(timer));
}
