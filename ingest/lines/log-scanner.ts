import { LineReader } from './line-reader';
import { type LoggedRequest, MAX_LINE_BYTES, type Rejection } from './logged-request';

const NEWLINE = 10;
const USUAL_LINE_LENGTH = 4096;

export interface LineCounts {
  /** Lines that are no access lines. */
  skipped: number;
  rejections: Map<Rejection, { count: number; firstLine: number }>;
}

/** Fields are slices that keep their whole line alive, so those of a long line are cut to size and copied. */
function detached(request: LoggedRequest): LoggedRequest {
  const cut = ([key, value]: [string, unknown]) => [key, typeof value === 'string' ? value.slice(0, 8192) : value];
  return structuredClone(Object.fromEntries(Object.entries(request).map(cut)));
}

/** Turns a log's bytes, in chunks of any size, into requests. It holds at most one line, and at most 1 MiB of that. */
export class LogScanner {
  readonly counts: LineCounts = { skipped: 0, rejections: new Map() };
  private readonly reader = new LineReader();
  private lineNumber = 0;
  private unfinished: Buffer[] = [];
  private unfinishedBytes = 0;
  private latestAccessLine = '';

  constructor(
    private readonly onRequest: (request: LoggedRequest, accessLine: string, byteOffset: number) => void,
    /** Where the current line begins. */
    private byteOffset = 0,
  ) {}

  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const lineBytes = this.unfinishedBytes + end - start;
      if (lineBytes === end - start && lineBytes <= MAX_LINE_BYTES) this.take(chunk.toString('utf8', start, end));
      else {
        this.hold(chunk.subarray(start, end));
        this.take(this.release());
      }
      this.byteOffset += lineBytes + 1;
      start = end + 1;
    }
    if (start < chunk.length) this.hold(chunk.subarray(start));
  }

  /** Takes a last line that has no newline, if it is whole. */
  end(): void {
    const line = this.release();
    // A common line that was cut just after its agent looks like a whole genericCLF line.
    if (line?.trimEnd().endsWith('"') && this.latestAccessLine.endsWith('ms'))
      this.reject('damaged', ++this.lineNumber);
    else this.take(line);
  }

  private hold(part: Buffer): void {
    this.unfinishedBytes += part.length;
    // Copied, since the caller may use its chunk again.
    if (this.unfinishedBytes <= MAX_LINE_BYTES) this.unfinished.push(Buffer.from(part));
  }

  /** The line that was held, or undefined if it was too long. */
  private release(): string | undefined {
    const line = this.unfinishedBytes > MAX_LINE_BYTES ? undefined : Buffer.concat(this.unfinished).toString();
    this.unfinished = [];
    this.unfinishedBytes = 0;
    return line;
  }

  private take(line: string | undefined): void {
    this.lineNumber++;
    const reading = line === undefined ? 'tooLong' : this.reader.read(line);
    if (typeof reading === 'object') {
      const { accessLine } = this.reader;
      this.latestAccessLine = accessLine;
      this.onRequest(accessLine.length > USUAL_LINE_LENGTH ? detached(reading) : reading, accessLine, this.byteOffset);
    } else if (reading === 'skipped') this.counts.skipped++;
    else if (reading) this.reject(reading, this.lineNumber);
  }

  private reject(reason: Rejection, lineNumber: number): void {
    const rejection = this.counts.rejections.get(reason) ?? { count: 0, firstLine: lineNumber };
    rejection.count++;
    this.counts.rejections.set(reason, rejection);
  }
}
