// Buckets in the form from which summaries and reports are added up.
import { LRUCache } from 'lru-cache';
import type { Values } from './bucket';
import { buckets, overlapping } from './collections';
import { DIMENSIONS, type Dimension, recordOf, TABLES, type Table } from './dimensions';
import type { Range } from './summary';
import { AS_HEAD_AND_ROWS, type Decoded, decodeBucket } from './summary-decode';
import { arrivalOf } from './summary-sources';

const BUCKETS_PER_FETCH = 8;

/** What the time index knows of a bucket. */
export interface Listed {
  id: string;
  /** Changes whenever its requests do. */
  version: string;
  firstMs: number;
  lastMs: number;
}

type Indexed = Omit<Decoded, 'values' | 'rows'>;

const listedOf = ({ _id, from, to, requests, coverage }: Indexed): Listed => ({
  id: _id,
  version: `${_id} ${requests} ${coverage.checksum}`,
  firstMs: from.getTime(),
  lastMs: to.getTime(),
});

/** The buckets that may hold requests of a range. This reads only an index. */
export async function listBuckets({ fromMs, toMs }: Range): Promise<Listed[]> {
  const projection = { from: 1, to: 1, requests: 1, 'coverage.checksum': 1 };
  const found = (await buckets()).find<Indexed>(overlapping(fromMs, toMs), { projection, batchSize: 100_000 });
  return (await found.toArray()).map(listedOf);
}

/**
 * What can be counted beside the dimensions. `source` and `channel` are as yet without regard to our own hosts, and
 * `referringSite` is the referrer in the channel `referral`, from which a report takes the internal ones.
 */
const DERIVED_TABLES = { source: 'origin', channel: 'origin', referringSite: 'origin', answer: 'route' } as const;
type Derived = keyof typeof DERIVED_TABLES;
export type ListName = Dimension | Derived;

const isDerived = (name: ListName): name is Derived => name in DERIVED_TABLES;
export const tableOf = (name: ListName): Table => (isDerived(name) ? DERIVED_TABLES[name] : DIMENSIONS[name].table);

// These loops are several times as fast as the typed arrays' constructors are with a plain array.
function floatsOf(numbers: ArrayLike<number>): Float64Array {
  const floats = new Float64Array(numbers.length);
  for (let row = 0; row < floats.length; row++) floats[row] = numbers[row] as number;
  return floats;
}

function indexesOf(numbers: ArrayLike<number>): Uint16Array {
  const indexes = new Uint16Array(numbers.length);
  for (let row = 0; row < indexes.length; row++) indexes[row] = numbers[row] as number;
  return indexes;
}

/** One bucket's requests, a typed array a column. A table's column holds indexes into its arrays in `values`. */
export class Columns {
  readonly listed: Listed;
  readonly values: Values;
  readonly offsetsMs: Float64Array;
  readonly bytes: Float64Array;
  readonly durationsMicros: Float64Array;
  readonly entries: Record<Table, Uint16Array>;
  private readonly texts = new Map<ListName, string[]>();

  constructor(bucket: Decoded) {
    const { rows } = bucket;
    this.listed = listedOf(bucket);
    this.values = bucket.values;
    this.offsetsMs = floatsOf(rows.offsetMs);
    this.bytes = floatsOf(rows.bytes);
    this.durationsMicros = floatsOf(rows.durationMicros);
    this.entries = recordOf(TABLES, (table) => indexesOf(rows[table]));
  }

  get roughBytes(): number {
    const { path, referrer, visitor, status } = this.values;
    const textBytes = (texts: string[]) => texts.reduce((sum, text) => sum + text.length + 64, 0);
    return (
      this.bytes.length * 32 +
      textBytes(path) +
      textBytes(referrer) +
      (visitor.length + referrer.length + status.length) * 120
    );
  }

  rowsIn({ fromMs, toMs }: Range): Uint16Array {
    const { offsetsMs, listed } = this;
    const [earliest, latest] = [fromMs - listed.firstMs, toMs - listed.firstMs];
    const rows = new Uint16Array(offsetsMs.length);
    let count = 0;
    for (let row = 0; row < offsetsMs.length; row++) {
      const offsetMs = offsetsMs[row] as number;
      if (offsetMs >= earliest && offsetMs < latest) rows[count++] = row;
    }
    return rows.subarray(0, count);
  }

  /** Those of `rows` whose entry in the table passes. */
  rowsWhere(rows: Uint16Array, table: Table, passes: boolean[]): Uint16Array {
    const column = this.entries[table];
    const kept = new Uint16Array(rows.length);
    let count = 0;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      if (passes[column[row] as number]) kept[count++] = row;
    }
    return kept.subarray(0, count);
  }

  /** Splits rows among the `SHARES`. */
  rowsByShare(rows: Uint16Array): Uint16Array[] {
    const { client, target } = this.entries;
    const ofClient = this.values.bot.map((bot) => (bot === '' ? 0 : 2));
    const ofTarget = this.values.kind.map((kind) => (kind === 'asset' ? 1 : 0));
    const split = new Uint16Array(4 * rows.length);
    const ends = Int32Array.of(0, rows.length, 2 * rows.length, 3 * rows.length);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      const share = (ofClient[client[row] as number] as number) + (ofTarget[target[row] as number] as number);
      split[(ends[share] as number)++] = row;
    }
    return Array.from(ends, (end, share) => split.subarray(share * rows.length, end));
  }

  /** The value for each entry of `tableOf(name)`. */
  textsOf(name: ListName): string[] {
    if (!this.texts.has(name)) this.derive(name);
    return this.texts.get(name) as string[];
  }

  private derive(name: ListName): void {
    const { values, texts } = this;
    if (name === 'answer') {
      texts.set(
        name,
        values.status.map((status, entry) => JSON.stringify([values.host[entry], values.router[entry], status])),
      );
    } else if (isDerived(name)) {
      const arrivals = values.referrer.map((_, entry) => arrivalOf(values, entry));
      for (const part of ['source', 'channel', 'referringSite'] as const) {
        texts.set(
          part,
          arrivals.map((arrival) => arrival[part]),
        );
      }
    } else texts.set(name, name === 'status' || name === 'visitor' ? values[name].map(String) : values[name]);
  }
}

async function fetchColumns(ids: string[]): Promise<Map<string, Columns>> {
  const pipeline = [{ $match: { _id: { $in: ids } } }, AS_HEAD_AND_ROWS];
  const found = await (await buckets()).aggregate<Buffer>(pipeline, { raw: true }).toArray();
  return new Map(found.map((bytes) => new Columns(decodeBucket(bytes))).map((columns) => [columns.listed.id, columns]));
}

/** Fetches buckets, and keeps the latest up to a size. */
export class ColumnCache {
  private readonly kept: LRUCache<string, Columns>;
  private readonly fetching = new Map<string, Promise<Map<string, Columns>>>();

  constructor(maxBytes: number) {
    this.kept = new LRUCache({ maxSize: maxBytes, sizeCalculation: (columns) => columns.roughBytes + 1 });
  }

  keep(columns: Columns): void {
    this.kept.set(columns.listed.id, columns);
  }

  /**
   * Each bucket as listed or, if it has changed since, as it is now. MongoDB reads the next ones, and after them the
   * first of `upcoming`, while the caller works.
   */
  async *read(listed: Listed[], upcoming: Listed[] = []): AsyncGenerator<Columns> {
    const queue = [...listed, ...upcoming];
    for (const [index, bucket] of listed.entries()) {
      for (const from of index % BUCKETS_PER_FETCH === 0 ? [index, index + BUCKETS_PER_FETCH] : []) {
        this.fetch(queue.slice(from, from + BUCKETS_PER_FETCH));
      }
      // It may have been pushed out again since it was fetched.
      this.fetch([bucket]);
      const columns = this.cached(bucket) ?? (await this.fetching.get(bucket.version))?.get(bucket.id);
      if (columns) yield columns;
    }
  }

  hasAll(listed: Listed[]): boolean {
    return listed.every((bucket) => this.cached(bucket));
  }

  async holdsAny(listed: Listed[], range: Range): Promise<boolean> {
    for await (const columns of this.read(listed)) if (columns.rowsIn(range).length > 0) return true;
    return false;
  }

  private cached({ id, version }: Listed): Columns | undefined {
    const columns = this.kept.get(id);
    return columns?.listed.version === version ? columns : undefined;
  }

  private fetch(wanted: Listed[]): void {
    const missing = wanted.filter((bucket) => !this.cached(bucket) && !this.fetching.has(bucket.version));
    if (missing.length === 0) return;
    const fetched = fetchColumns(missing.map(({ id }) => id));
    for (const { version } of missing) this.fetching.set(version, fetched);
    const settle = (found?: Map<string, Columns>) => {
      for (const columns of found?.values() ?? []) this.keep(columns);
      for (const { version } of missing) this.fetching.delete(version);
    };
    // A failure is met by whoever waits for one of these.
    fetched.then(settle, () => settle());
  }
}
