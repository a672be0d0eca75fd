import { crc32 } from 'node:zlib';
import { byClient, visitorHash } from './enrich/client';
import { BY_ORIGIN } from './enrich/origin';
import { BY_ROUTE, servesItsHost } from './enrich/route';
import { BY_TARGET } from './enrich/target';
import { BUCKET_REQUESTS, type Bucket, FORMAT, ROLL_UP_SLOT_MS, type Values } from './format/bucket';
import { DIMENSION_NAMES, DIMENSIONS, domainOf, recordOf, TABLES } from './format/dimensions';
import { rollUp } from './format/roll-up';
import type { LoggedRequest } from './lines/logged-request';
import { markOf, packMarks } from './marks';
import { TableDraft } from './table-draft';

/** A place in a log, between two requests. */
export interface Position {
  /** The hash of the log's first access line. */
  fingerprint: string;
  ordinal: number;
  byteOffset: number;
}

function pick(column: Float64Array | Uint16Array, rows: number[], less = 0): number[] {
  const picked = rows.slice();
  for (let index = 0; index < rows.length; index++) picked[index] = (column[rows[index] as number] as number) - less;
  return picked;
}

/** A bucket while it fills, as one typed array a column. It can be stored at any length, and again when it has grown. */
export class BucketDraft {
  length = 0;
  firstMs = Number.POSITIVE_INFINITY;
  lastMs = 0;
  isNumbered = true;
  readonly marks = new Uint32Array(BUCKET_REQUESTS);
  readonly startsMs = new Float64Array(BUCKET_REQUESTS);
  private readonly bytes = new Float64Array(BUCKET_REQUESTS);
  private readonly durationsMicros = new Float64Array(BUCKET_REQUESTS);
  private readonly tables = {
    route: new TableDraft(BY_ROUTE),
    target: new TableDraft(BY_TARGET),
    origin: new TableDraft(BY_ORIGIN),
    client: new TableDraft(byClient()),
  };

  constructor(readonly start: Position) {}

  add(request: LoggedRequest, accessLine: string): void {
    const { tables } = this;
    const row = this.length++;
    this.firstMs = Math.min(this.firstMs, request.startMs);
    this.lastMs = Math.max(this.lastMs, request.startMs);
    this.isNumbered &&= request.isNumbered;
    this.marks[row] = markOf(accessLine);
    this.startsMs[row] = request.startMs;
    this.bytes[row] = request.bytes;
    this.durationsMicros[row] = request.durationMicros;
    tables.route.add(request, row);
    tables.target.add(request, row);
    tables.origin.add(request, row);
    tables.client.add(request, row);
    if (this.length === BUCKET_REQUESTS) for (const table of TABLES) tables[table].close();
  }

  /** The document that stands for its first `length` lines, and holds the requests of the `kept` rows among them. */
  toBucket(length: number, kept: number[], visitorKey: string): Omit<Bucket, '_id' | 'source' | 'file'> {
    const { tables, startsMs } = this;
    const fromMs = kept.reduce((ms, row) => Math.min(ms, startsMs[row] as number), this.lastMs);
    const toMs = kept.reduce((ms, row) => Math.max(ms, startsMs[row] as number), fromMs);
    const rows = {
      offsetMs: pick(startsMs, kept, fromMs),
      bytes: pick(this.bytes, kept),
      durationMicros: pick(this.durationsMicros, kept),
      ...recordOf(TABLES, (table) => pick(tables[table].column, kept)),
    };
    const values = recordOf(DIMENSION_NAMES, (name) =>
      name === 'visitor'
        ? tables.client.entries.map(({ identity }) => visitorHash(identity, visitorKey))
        : tables[DIMENSIONS[name].table].entries.map((entry) => (entry as Record<string, unknown>)[name]),
    ) as Values;
    const elsewhere: number[] = [];
    for (let row = 0; row < length; row++) if (kept[row - elsewhere.length] !== row) elsewhere.push(row);
    const marks = packMarks(this.marks.subarray(0, length));
    const served = tables.route.entries.filter(({ host, router }) => host && servesItsHost(router));
    const { ordinal, byteOffset } = this.start;
    const from = new Date(fromMs);
    return {
      format: FORMAT,
      coverage: { ordinal, byteOffset, marks, checksum: crc32(marks.value()), elsewhere },
      requests: kept.length,
      from,
      to: new Date(toMs),
      served: [...new Set(served.map(({ host }) => domainOf(host)))],
      values,
      rollUp: rollUp(
        { from, values, rows },
        kept.map((_, index) => index),
        ROLL_UP_SLOT_MS,
      ),
      rows,
    };
  }
}
