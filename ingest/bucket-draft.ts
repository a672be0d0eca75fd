import { crc32 } from 'node:zlib';
import { visitorHash } from './enrich/client';
import type { TableDrafts } from './enrich/enricher';
import { BUCKET_REQUESTS, type Bucket, FORMAT, type NewBucket, type Values } from './format/bucket';
import { recordOf, TABLES } from './format/dimensions';
import { keepRows, servedDomains } from './keep-rows';
import type { AccessLine } from './lines/logged-request';
import { packMarks } from './marks';

/** A place in a log, between two requests. */
export interface Position {
  /** The hash of the log's first access line. */
  fingerprint: string;
  ordinal: number;
  byteOffset: number;
}

/** Spelt out, since reading a property by a name that varies is several times slower. */
function valuesOf({ route, target, origin, client }: TableDrafts, visitorKey: string): Values {
  return {
    host: route.entries.map((entry) => entry.host),
    router: route.entries.map((entry) => entry.router),
    method: route.entries.map((entry) => entry.method),
    status: route.entries.map((entry) => entry.status),
    path: target.entries.map((entry) => entry.path),
    kind: target.entries.map((entry) => entry.kind),
    utm_source: origin.entries.map((entry) => entry.utm_source),
    utm_medium: origin.entries.map((entry) => entry.utm_medium),
    utm_campaign: origin.entries.map((entry) => entry.utm_campaign),
    utm_term: origin.entries.map((entry) => entry.utm_term),
    utm_content: origin.entries.map((entry) => entry.utm_content),
    referrer: origin.entries.map((entry) => entry.referrer),
    browser: client.entries.map((entry) => entry.browser),
    system: client.entries.map((entry) => entry.system),
    device: client.entries.map((entry) => entry.device),
    bot: client.entries.map((entry) => entry.bot),
    country: client.entries.map((entry) => entry.country),
    visitor: client.entries.map(({ identity }) => visitorHash(identity, visitorKey)),
  };
}

/** A bucket while it fills, as one typed array a column. It can be stored at any length, and again when it has grown. */
export class BucketDraft {
  length = 0;
  firstMs = Number.POSITIVE_INFINITY;
  lastMs = Number.NEGATIVE_INFINITY;
  isNumbered = true;
  readonly marks = new Uint32Array(BUCKET_REQUESTS);
  readonly startsMs = new Float64Array(BUCKET_REQUESTS);
  private readonly bytes = new Float64Array(BUCKET_REQUESTS);
  private readonly durationsMicros = new Float64Array(BUCKET_REQUESTS);

  constructor(
    readonly start: Position,
    /** The enricher fills these. */
    private readonly tables: TableDrafts,
  ) {}

  add(line: AccessLine): void {
    const row = this.length++;
    const { startMs } = line;
    if (startMs < this.firstMs) this.firstMs = startMs;
    if (startMs > this.lastMs) this.lastMs = startMs;
    this.isNumbered &&= line.isNumbered;
    this.marks[row] = line.mark;
    this.startsMs[row] = startMs;
    this.bytes[row] = line.bytes;
    this.durationsMicros[row] = line.durationMicros;
  }

  /** The document that stands for its first `isKept.length` lines, and holds the requests of those marked with a 1. */
  toBucket(naming: Pick<Bucket, '_id' | 'source' | 'file'>, isKept: Uint8Array, visitorKey: string): NewBucket {
    const { tables, length, firstMs } = this;
    const offsetMs = this.startsMs.slice(0, length);
    for (let row = 0; row < length; row++) offsetMs[row]! -= firstMs;
    const rows = {
      offsetMs,
      bytes: this.bytes.subarray(0, length),
      durationMicros: this.durationsMicros.subarray(0, length),
      ...recordOf(TABLES, (table) => tables[table].column.subarray(0, length)),
    };
    const values = valuesOf(tables, visitorKey);
    const marks = packMarks(this.marks.subarray(0, isKept.length));
    const { ordinal, byteOffset } = this.start;
    const from = new Date(firstMs);
    const whole = {
      ...naming,
      format: FORMAT,
      coverage: { ordinal, byteOffset, marks, checksum: crc32(marks.value()), elsewhere: [] },
      requests: length,
      from,
      to: new Date(this.lastMs),
      served: servedDomains(values),
      values,
      rows,
    };
    return isKept.length === length && !isKept.includes(0) ? whole : keepRows(whole, (row) => isKept[row] === 1);
  }
}
