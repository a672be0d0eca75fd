import { crc32 } from 'node:zlib';
import { Binary } from 'mongodb';
import { BY_ORIGIN } from './enrich/origin';
import { BY_ROUTE, servesItsHost } from './enrich/route';
import { BY_TARGET } from './enrich/target';
import { type Bucket, FORMAT, ROLL_UP_SLOT_MS, type Rows, type Values } from './format/bucket';
import { DIMENSION_NAMES, DIMENSIONS, domainOf, recordOf } from './format/dimensions';
import { rollUp } from './format/roll-up';
import type { LoggedRequest } from './lines/logged-request';
import { type Grouping, TableDraft } from './table-draft';

/** A place in a log, between two requests. */
export interface Position {
  /** The keyed hash of the log's first access line. */
  fingerprint: string;
  ordinal: number;
  checksum: number;
  byteOffset: number;
}

/** A bucket while it fills. It can be stored at any length, and stored again when it has grown. */
export class BucketDraft {
  /** The running checksum after each request. */
  readonly checksums: number[] = [];
  private readonly startsMs: number[] = [];
  private readonly bytes: number[] = [];
  private readonly durationsMicros: number[] = [];
  private readonly route = new TableDraft(BY_ROUTE);
  private readonly target = new TableDraft(BY_TARGET);
  private readonly origin = new TableDraft(BY_ORIGIN);
  private readonly client: TableDraft<'client'>;

  constructor(
    readonly start: Position,
    byClient: Grouping<'client'>,
  ) {
    this.client = new TableDraft(byClient);
  }

  get checksum(): number {
    return this.checksums.at(-1) ?? this.start.checksum;
  }

  add(request: LoggedRequest, accessLine: string): void {
    this.checksums.push(crc32(accessLine, this.checksum));
    this.startsMs.push(request.startMs);
    this.bytes.push(request.bytes);
    this.durationsMicros.push(request.durationMicros);
    this.route.add(request);
    this.target.add(request);
    this.origin.add(request);
    this.client.add(request);
  }

  /** The document for its first `length` requests, leaving out the first `shared`. */
  toBucket(naming: Pick<Bucket, '_id' | 'source' | 'file'>, shared: number, length: number): Bucket {
    const part = (column: number[]) => column.slice(shared, length);
    const startsMs = part(this.startsMs);
    const from = new Date(Math.min(...startsMs));
    const rows: Rows = {
      offsetMs: startsMs.map((ms) => ms - from.getTime()),
      bytes: part(this.bytes),
      durationMicros: part(this.durationsMicros),
      route: part(this.route.column),
      target: part(this.target.column),
      origin: part(this.origin.column),
      client: part(this.client.column),
    };
    const values = recordOf(DIMENSION_NAMES, (name) =>
      this[DIMENSIONS[name].table].entries.map((entry) => (entry as Record<string, unknown>)[name]),
    ) as Values;
    const marks = Buffer.alloc(length * 2);
    for (let row = 0; row < length; row++) marks.writeUInt16LE((this.checksums[row] as number) & 0xffff, row * 2);
    const served = this.route.entries.filter(({ host, router }) => host && servesItsHost(router));
    const { ordinal, byteOffset, checksum: before } = this.start;
    return {
      ...naming,
      format: FORMAT,
      coverage: {
        ordinal,
        length,
        shared,
        checksum: this.checksums[length - 1] as number,
        marks: new Binary(marks),
        resume: { byteOffset, before, after: this.checksums[0] as number },
      },
      requests: length - shared,
      from,
      to: new Date(Math.max(...startsMs)),
      served: [...new Set(served.map(({ host }) => domainOf(host)))],
      values,
      rollUp: rollUp({ from, values, rows }, [...startsMs.keys()], ROLL_UP_SLOT_MS),
      rows,
    };
  }
}
