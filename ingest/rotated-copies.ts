import { lstat, readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { isRefusal } from '@/platform/refusal';
import { bytesOf, checkLog, contentOf, withLog } from './log-file';
import { type Destination, LogIngester } from './log-ingester';
import { findResumePoint } from './resume-point';

/** access.log.1, access.log.2.gz, access.log-20270102 or access-2027-01-02.log, but not the access2.log of a second proxy. */
function isCopyOf(log: string, name: string): boolean {
  const { name: stem, ext } = parse(log);
  const plain = name.replace(/\.gz$/, '');
  if (plain.startsWith(log)) return /^[._-]\d[\dT._-]*$/.test(plain.slice(log.length));
  const between = plain.slice(stem.length, plain.length - ext.length);
  return plain === stem + between + ext && /^[._-]\d{4}[\dT._-]{4,}$/.test(between);
}

/**
 * Lines that we had not reached when a log was rotated, because of copytruncate or because we were not running, exist
 * only in its copy. Reading a copy is always safe, since what is already stored is recognised.
 */
export class RotatedCopies {
  /** The size and time of change at which each file, by its inode, was last read. */
  private versionsRead = new Map<number, string>();

  /** Copies that last changed before `sinceMs` are left alone. */
  constructor(
    private readonly file: string,
    private readonly destination: Destination,
    private readonly sinceMs: number,
  ) {}

  /** Stores what is new in them. It is not done if it was stopped, or if a copy was renamed or unfinished just then. */
  async catchUp(stop?: AbortSignal): Promise<{ added: number; isDone: boolean }> {
    const folder = dirname(this.file);
    const names = (await readdir(folder).catch(() => [])).filter((name) => isCopyOf(basename(this.file), name));
    const versions = new Map<number, string>();
    let added = 0;
    let isDone = true;
    for (const path of names.map((name) => join(folder, name))) {
      const found = await stat(path).catch(() => undefined);
      // A dangling link is no copy.
      if (!found && !(await lstat(path).catch(() => undefined))) isDone = false;
      if (!found?.isFile() || found.mtimeMs < this.sinceMs) continue;
      const version = `${found.size} ${found.mtimeMs}`;
      if (this.versionsRead.get(found.ino) !== version) {
        const read = await this.read(path, stop);
        added += read === 'unreadable' ? 0 : read;
        // A rename changes neither size nor time, so a copy that may have escaped by one must not count as read.
        const hasMoved = (await stat(path).catch(() => undefined))?.ino !== found.ino;
        if (hasMoved || read === 'unreadable') isDone = false;
        if (hasMoved) continue;
      }
      versions.set(found.ino, version);
    }
    this.versionsRead = versions;
    return { added, isDone: isDone && !stop?.aborted };
  }

  private async read(path: string, stop?: AbortSignal): Promise<number | 'unreadable'> {
    try {
      return await withLog(path, async (handle) => {
        await checkLog(handle, path);
        const resumed = path.endsWith('.gz') ? undefined : await findResumePoint(handle, this.destination);
        const ingester = new LogIngester(this.file, this.destination, resumed);
        for await (const chunk of resumed ? bytesOf(handle, resumed.byteOffset) : contentOf(handle, path)) {
          if (stop?.aborted) break;
          await ingester.push(chunk);
        }
        // Not `end`: a copy that is still being made may stop in the middle of a line.
        await ingester.flush();
        return ingester.added;
      });
    } catch (error) {
      // Still being compressed, or renamed once more: it is read again when it changes.
      if (isRefusal(error) && error.kind !== 'unavailable' && error.kind !== 'conflict') return 'unreadable';
      throw error;
    }
  }
}
