import { crc32 } from 'node:zlib';
import { LineReader } from './line-reader';
import { jsonShapes } from './line-shapes';
import { type AccessLine, type LoggedRequest, MAX_LINE_BYTES, type Rejection } from './logged-request';
import { INPUT_BYTES } from './shape-kernel';
import { NEWLINE, ShapedLine } from './shaped-line';

const USUAL_LINE_LENGTH = 4096;
/** To learn a shape costs as much as to read 30 lines in full, and a log may have no end of them. */
const FREE_LESSONS = 100;
const LINES_A_LESSON = 1000;

export interface LineCounts {
  /** Lines that are no access lines. */
  skipped: number;
  rejections: Map<Rejection, { count: number; firstLine: number }>;
}

export interface LineListener {
  onRequest(line: AccessLine, byteOffset: number): void;
  /** A line that is too long comes without its text. */
  onRejection?(reason: Rejection, line: string, byteOffset: number): void;
}

/** Fields are slices that keep their whole line alive, so those of a long line are cut to size and copied. */
function detached(request: LoggedRequest): LoggedRequest {
  const cut = ([key, value]: [string, unknown]) => [key, typeof value === 'string' ? value.slice(0, 8192) : value];
  return structuredClone(Object.fromEntries(Object.entries(request).map(cut)));
}

let shared: ShapedLine | undefined;

function sharedLine(): ShapedLine {
  shared ??= new ShapedLine();
  return shared;
}

/**
 * Turns a log's bytes, in chunks of any size, into requests. It holds at most one line, and at most 1 MiB of that.
 * Lines of a known shape are cut up by the kernel, and any other is read in full.
 */
export class LogScanner {
  readonly counts: LineCounts = { skipped: 0, rejections: new Map() };
  private readonly shaped = sharedLine();
  private readonly reader = new LineReader((line) => (this.shaped.goToAlone(line) ? this.shaped : undefined));
  private lineNumber = 0;
  private unfinished: Buffer[] = [];
  private unfinishedBytes = 0;
  private wasCommon = false;
  private lessons = 0;

  constructor(
    private readonly listener: LineListener,
    /** Where the current line begins. */
    private byteOffset = 0,
  ) {}

  push(chunk: Buffer): void {
    let start = 0;
    while (start < chunk.length) {
      const end = this.unfinishedBytes > 0 ? 0 : chunk.lastIndexOf(NEWLINE, start + INPUT_BYTES - 1) + 1;
      if (end > start) {
        this.takeLines(chunk.subarray(start, end));
        start = end;
        continue;
      }
      const newline = chunk.indexOf(NEWLINE, start);
      this.hold(chunk.subarray(start, newline < 0 ? undefined : newline));
      if (newline < 0) return;
      const lineBytes = this.unfinishedBytes + 1;
      const line = this.release();
      if (line && this.shaped.goToAlone(line)) this.takeShaped(this.byteOffset);
      else this.take(line);
      this.byteOffset += lineBytes;
      start = newline + 1;
    }
  }

  /** Takes a last line that has no newline, if it is whole. */
  end(): void {
    const line = this.release();
    // A common line that was cut just after its agent looks like a whole genericCLF line.
    if (line?.trimEnd().endsWith('"') && this.wasCommon) {
      this.lineNumber++;
      this.reject('damaged', line);
    } else this.take(line);
  }

  /** Each of them ends in a newline. */
  private takeLines(lines: Buffer): void {
    const { shaped } = this;
    const offset = this.byteOffset;
    shaped.load(lines);
    for (let start = 0; start < lines.length; ) {
      const count = shaped.scan(start, lines.length);
      for (let index = 0; index < Math.max(count, 1); index++) {
        if (count > 0 && shaped.goTo(index)) {
          this.takeShaped(offset + start);
          start = shaped.end;
          continue;
        }
        const newline = lines.indexOf(NEWLINE, start);
        this.byteOffset = offset + start;
        this.take(lines.toString('utf8', start, newline));
        start = newline + 1;
      }
    }
    this.byteOffset = offset + lines.length;
  }

  private takeShaped(byteOffset: number): void {
    this.lineNumber++;
    this.wasCommon = this.shaped.isCommon;
    this.listener.onRequest(this.shaped, byteOffset);
  }

  private learnFrom(line: string): void {
    if (this.lessons > FREE_LESSONS + this.lineNumber / LINES_A_LESSON || line.length > 4 * USUAL_LINE_LENGTH) return;
    this.lessons++;
    this.shaped.learn(jsonShapes(line));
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

  /** Reads a line that the kernel did not take as it stood. */
  private take(line: string | undefined): void {
    const reading = line === undefined ? 'tooLong' : this.reader.read(line);
    if (reading instanceof ShapedLine) {
      this.takeShaped(this.byteOffset);
      return;
    }
    this.lineNumber++;
    if (typeof reading === 'object') {
      const text = this.reader.accessLine;
      this.wasCommon = text.endsWith('ms');
      const request = text.length > USUAL_LINE_LENGTH ? detached(reading) : reading;
      this.listener.onRequest(Object.assign(request, { text, mark: crc32(text) }), this.byteOffset);
      if (text[0] === '{') this.learnFrom(text);
    } else if (reading === 'skipped') this.counts.skipped++;
    else if (reading) this.reject(reading, line ?? '');
  }

  private reject(reason: Rejection, line: string): void {
    const rejection = this.counts.rejections.get(reason) ?? { count: 0, firstLine: this.lineNumber };
    rejection.count++;
    this.counts.rejections.set(reason, rejection);
    this.listener.onRejection?.(reason, line, this.byteOffset);
  }
}
