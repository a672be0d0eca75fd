import { crc32 } from 'node:zlib';
import { Binary } from 'mongodb';
import type { DescribeClient } from './enrich/client';
import { referrerDomain, siteOf } from './enrich/referrer';
import { describeRoute, servesItsHost } from './enrich/route';
import { describeTarget } from './enrich/target';
import { type Bucket, FORMAT, ROLL_UP_SLOT_MS, type Rows, type Values } from './format/bucket';
import {
  DIMENSION_NAMES,
  DIMENSIONS,
  domainOf,
  type Entry,
  NOT_LOGGED,
  recordOf,
  type Table,
} from './format/dimensions';
import { rollUp } from './format/roll-up';
import type { LoggedRequest } from './lines/logged-request';

const DAY_MS = 86_400_000;

/** A place in a log, between two requests. */
export interface Position {
  /** The keyed hash of the log's first access line. */
  fingerprint: string;
  ordinal: number;
  checksum: number;
  byteOffset: number;
}

/** Numbers the distinct entries of one table. Entries are found by their raw text, so each is described only once. */
class TableDraft<T extends Table> {
  readonly entries: Entry<T>[] = [];
  readonly column: number[] = [];
  private readonly codeOfRaw = new Map<string, number>();
  private readonly codeOfEntry = new Map<string | number, number>();

  constructor(
    private readonly describe: (request: LoggedRequest, raw: string) => Entry<T>,
    /** Equal for entries that are equal, although their raw text differed. */
    private readonly identify: (entry: Entry<T>) => string | number,
  ) {}

  add(request: LoggedRequest, raw: string): void {
    let code = this.codeOfRaw.get(raw);
    if (code === undefined) {
      const entry = this.describe(request, raw);
      const identity = this.identify(entry);
      code = this.codeOfEntry.get(identity) ?? this.entries.push(entry) - 1;
      this.codeOfEntry.set(identity, code);
      this.codeOfRaw.set(raw, code);
    }
    this.column.push(code);
  }
}

const allValues = (entry: object) => Object.values(entry).join('\n');

/** A bucket while it fills. It can be stored at any length, and stored again when it has grown. */
export class BucketDraft {
  /** The running checksum after each request. */
  readonly checksums: number[] = [];
  private readonly startsMs: number[] = [];
  private readonly bytes: number[] = [];
  private readonly durationsMicros: number[] = [];
  private readonly route = new TableDraft<'route'>(describeRoute, allValues);
  private readonly target = new TableDraft<'target'>(
    (request) => describeTarget(request.target, request.contentType),
    allValues,
  );
  private readonly origin = new TableDraft<'origin'>(
    ({ referrer, agent }, site) => ({ referrer: referrer || agent ? referrerDomain(site) : NOT_LOGGED }),
    (entry) => entry.referrer,
  );
  private readonly client: TableDraft<'client'>;

  constructor(
    readonly start: Position,
    describeClient: DescribeClient,
  ) {
    this.client = new TableDraft<'client'>(
      ({ client, agent, startMs }) => describeClient(client, agent, Math.floor(startMs / DAY_MS)),
      allValues,
    );
  }

  get checksum(): number {
    return this.checksums.at(-1) ?? this.start.checksum;
  }

  add(request: LoggedRequest, accessLine: string): void {
    const { startMs, referrer, agent, contentType, target } = request;
    this.checksums.push(crc32(accessLine, this.checksum));
    this.startsMs.push(startMs);
    this.bytes.push(request.bytes);
    this.durationsMicros.push(request.durationMicros);
    this.route.add(request, `${request.status} ${request.method} ${request.host}\n${request.router}`);
    this.target.add(request, contentType ? `${contentType}\n${target}` : target);
    this.origin.add(request, referrer ? siteOf(referrer) : agent ? '' : '\n');
    this.client.add(request, `${Math.floor(startMs / DAY_MS)} ${request.client}\n${agent}`);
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
