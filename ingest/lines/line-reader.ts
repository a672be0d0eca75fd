import { stripVTControlCharacters } from 'node:util';
import { ACCESS_KEYS, readJsonFields } from './json-line';
import { MAX_LINE_BYTES, type Reading } from './logged-request';
import { readTextLine } from './text-line';

/** containerd and CRI-O: `TIME stdout F LINE`, where P in place of F marks a part of a longer line. */
const CRI_PREFIX = /^\d{4}-\d\d-\d\dT\S{8,30} (stdout|stderr) ([FP]) /;
/** Only the last word of a text line's first hop is an address. */
const BEFORE_ADDRESS = /^[^,]* (?=[^ ,])/;
const HAS_ACCESS_KEY = new RegExp(`"(${ACCESS_KEYS.join('|')})\\\\?"`);

/** Undefined for a blank line, or a part that waits for the rest of its line. */
type Outcome = Reading | undefined;

/** Decides, line by line, what a log's line is, after taking off what a container runtime or journald put around it. */
export class LineReader {
  /** The text that the latest request was read from, without wrapper or prefix. */
  accessLine = '';
  private readonly parts = new Map<string, string>();

  /** `readShaped` is offered each line that came out of a wrapper, before that is read in full. */
  constructor(private readonly readShaped: (line: string) => Outcome = () => undefined) {}

  read(given: string): Outcome {
    // This also drops a byte order mark.
    const line = given.trim();
    if (line === '') return undefined;
    if (line[0] === '{') return this.readJson(line);
    const wrapped = line[4] === '-' && CRI_PREFIX.exec(line);
    if (wrapped) return this.join(wrapped[1] as string, given.trimStart().slice(wrapped[0].length), wrapped[2] === 'F');
    if (line[0] === '\x1b') return this.read(stripVTControlCharacters(line).replaceAll('\x1b', '')) ?? 'skipped';

    // Compose, Swarm, kubectl, stern and journald each put a prefix of their own before the JSON.
    const brace = line.indexOf('{"');
    const shaped = brace > 0 && this.readShaped(line.slice(brace));
    if (shaped) return shaped;

    const reading = readTextLine(line);
    if (typeof reading === 'object') {
      const prefixLength = reading.client.includes(' ') ? (BEFORE_ADDRESS.exec(reading.client)?.[0].length ?? 0) : 0;
      reading.client = reading.client.slice(prefixLength);
      this.accessLine = line.slice(prefixLength);
    }
    if (reading !== 'skipped') return reading;
    return brace < 0 ? 'skipped' : this.readJson(line.slice(brace));
  }

  private readJson(line: string): Outcome {
    this.accessLine = line;
    let fields: Record<string, unknown>;
    try {
      fields = JSON.parse(line);
    } catch {
      return HAS_ACCESS_KEY.test(line) || line.startsWith('{"Client') ? 'damaged' : 'skipped';
    }
    const { log, stream, MESSAGE: message } = fields;
    if (typeof log === 'string') {
      // Only Docker's own file, which has these three keys, ends each whole line with a newline.
      const isPart = !log.endsWith('\n') && typeof stream === 'string' && Object.keys(fields).length === 3;
      return this.join(String(stream === 'stderr'), log, !isPart);
    }
    if (typeof message === 'string') return this.readUnwrapped(message);
    if (Array.isArray(message)) return this.read(Buffer.from(message.filter(Number.isInteger)).toString());
    return readJsonFields(fields);
  }

  private join(stream: string, part: string, isLast: boolean): Outcome {
    const earlier = this.parts.get(stream) ?? '';
    const line = earlier.length > MAX_LINE_BYTES ? earlier : earlier + part;
    if (!isLast) {
      this.parts.set(stream, line);
      return undefined;
    }
    this.parts.delete(stream);
    // A runtime never wraps its own prefix again, and a line that does could nest without end.
    if (CRI_PREFIX.test(line.trimStart())) return 'skipped';
    return line.length > MAX_LINE_BYTES ? 'tooLong' : this.readUnwrapped(line);
  }

  private readUnwrapped(line: string): Outcome {
    return this.readShaped(line.trim()) ?? this.read(line);
  }
}
