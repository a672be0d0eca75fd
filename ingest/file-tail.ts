import type { Stats } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { CHUNK_BYTES, readAt } from './log-file';
import { type Destination, LogIngester } from './log-ingester';
import { findResumePoint } from './resume-point';

const OVERLAP_BYTES = 4096;

/** Reads one open file as it grows, whatever becomes of its name. */
export class FileTail {
  /** When it last gave bytes. */
  grewAtMs = Date.now();
  /** The last bytes read. Each read takes them again: if they changed, the file was truncated, however long it is now. */
  private overlap: Buffer = Buffer.alloc(0);

  private constructor(
    readonly handle: FileHandle,
    private readonly identity: Stats,
    readonly ingester: LogIngester,
    private position: number,
  ) {}

  static async start(handle: FileHandle, file: string, destination: Destination): Promise<FileTail> {
    const resumed = await findResumePoint(handle, destination);
    const ingester = new LogIngester(file, destination, resumed);
    return new FileTail(handle, await handle.stat(), ingester, resumed?.byteOffset ?? 0);
  }

  isSameFile({ dev, ino }: Stats): boolean {
    return dev === this.identity.dev && ino === this.identity.ino;
  }

  /** Stores the lines that are new. A last line without a newline waits for the next call. */
  async catchUp(stop: AbortSignal): Promise<'current' | 'truncated'> {
    let isIntact = true;
    // After a stop, one more chunk takes in what was written just before it.
    for (let isLast = false; !isLast; ) {
      const known = this.overlap.length;
      const bytes = await readAt(this.handle, this.position - known, known + CHUNK_BYTES);
      isIntact = bytes.subarray(0, known).equals(this.overlap);
      if (!isIntact || bytes.length === known) break;
      this.position += bytes.length - known;
      this.overlap = bytes.subarray(-OVERLAP_BYTES);
      this.grewAtMs = Date.now();
      await this.ingester.push(bytes.subarray(known));
      isLast = stop.aborted || bytes.length < known + CHUNK_BYTES;
    }
    await this.ingester.flush();
    return isIntact ? 'current' : 'truncated';
  }
}
