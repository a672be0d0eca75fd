import { LRUCache } from 'lru-cache';
import { type Bucket, FORMAT, ROLL_UP_SLOT_MS, type Values } from '@/ingest/format/bucket';
import { buckets, overlapping } from '@/ingest/format/collections';
import { DIMENSIONS, recordOf } from '@/ingest/format/dimensions';
import { rollUp } from '@/ingest/format/roll-up';
import { processWide } from '@/platform/process-wide';
import { Refusal } from '@/platform/refusal';
import { comparable, type Selection } from './traffic-query';

const BUCKETS_PER_FETCH = 16;
const CACHE_BYTES = 128 * 2 ** 20;

/** What reports show. The other dimensions are fetched only with the rows. */
const SHOWN = ['status', 'path', 'kind', 'referrer', 'browser', 'bot', 'visitor'] as const;

/** The chosen requests of one bucket, summed. */
export type Part = Pick<Bucket, 'rollUp'> & { values: Pick<Values, (typeof SHOWN)[number]> };

type Listed = Pick<Bucket, '_id' | 'from' | 'to' | 'requests'> & { coverage: { checksum: number } };
type Fetched = Listed & Part & Pick<Bucket, 'format'> & Partial<Pick<Bucket, 'rows'>>;
type WithRows = Fetched & Pick<Bucket, 'values' | 'rows'>;

const LISTED = { from: 1, to: 1, requests: 1, 'coverage.checksum': 1 };

/** A bucket changes only by growing, which changes this too. */
const versionOf = ({ _id, requests, coverage }: Listed) => `${_id} ${requests} ${coverage.checksum}`;

function roughBytes({ values, rollUp: { timeline }, rows }: Fetched): number {
  const entries = values.path.length + values.visitor.length + values.referrer.length + values.status.length;
  return entries * 130 + timeline.slot.length * 32 + (rows?.bytes.length ?? 0) * 56;
}

const cache = processWide(
  'traffic buckets',
  () => new LRUCache<string, Fetched>({ maxSize: CACHE_BYTES, sizeCalculation: roughBytes }),
);

/** The buckets that may hold requests of a range. This reads only an index. */
export async function listBuckets(fromMs: number, toMs: number): Promise<Listed[]> {
  return (await buckets()).find<Listed>(overlapping(fromMs, toMs), { projection: LISTED }).toArray();
}

async function* fetchBuckets(listed: Listed[], withRows: boolean): AsyncGenerator<Fetched> {
  const missing: string[] = [];
  // Cached ones go first: fetching the others could push them out unused.
  for (const bucket of listed) {
    const cached = cache.get().get(versionOf(bucket));
    if (cached && (cached.rows || !withRows)) yield cached;
    else missing.push(bucket._id);
  }
  const columns = withRows ? { values: 1, rows: 1 } : { values: recordOf(SHOWN, () => 1) };
  const projection = { ...LISTED, format: 1, rollUp: 1, ...columns };
  const collection = await buckets();
  const fetchMore = () => {
    const ids = missing.splice(0, BUCKETS_PER_FETCH);
    const found =
      ids.length > 0 ? collection.find<Fetched>({ _id: { $in: ids } }, { projection }).toArray() : undefined;
    // A failure is met when its turn comes.
    found?.catch(() => {});
    return found;
  };
  // MongoDB reads the next ones while these are decoded and summed.
  for (let [found, next] = [fetchMore(), fetchMore()]; found; [found, next] = [next, fetchMore()]) {
    for (const bucket of await found) {
      if (bucket.format > FORMAT)
        throw new Refusal('invalid', 'A newer Backplane stored this traffic. Upgrade to read it.');
      cache.get().set(versionOf(bucket), bucket);
      yield bucket;
    }
  }
}

function chooseRows({ from, values, rows }: WithRows, { fromMs, toMs, filters }: Selection): number[] {
  const [earliest, latest] = [fromMs - from.getTime(), toMs - from.getTime()];
  let chosen: number[] = [];
  rows.offsetMs.forEach((offsetMs, row) => {
    if (offsetMs >= earliest && offsetMs < latest) chosen.push(row);
  });
  for (const [dimension, wanted] of filters) {
    const passes = values[dimension].map(
      (value) =>
        wanted.includes(comparable(dimension, value)) ||
        (dimension === 'status' && wanted.includes(`${Math.floor(Number(value) / 100)}xx`)),
    );
    const column = rows[DIMENSIONS[dimension].table];
    chosen = chosen.filter((row) => passes[column[row] as number]);
  }
  return chosen;
}

/** The selected requests, a bucket at a time: its stored roll-up where that will do, else sums over its rows. */
export async function* readParts(selection: Selection, slotMs = ROLL_UP_SLOT_MS): AsyncGenerator<Part> {
  const { fromMs, toMs, filters } = selection;
  const listed = await listBuckets(fromMs, toMs);
  const isWhole = ({ from, to }: Listed) =>
    filters.size === 0 && slotMs === ROLL_UP_SLOT_MS && from.getTime() >= fromMs && to.getTime() < toMs;
  const partial = listed.filter((bucket) => !isWhole(bucket));
  for await (const bucket of fetchBuckets(listed.filter(isWhole), false)) {
    // It may have grown past the range since it was listed.
    if (isWhole(bucket)) yield bucket;
    else partial.push(bucket);
  }
  for await (const fetched of fetchBuckets(partial, true)) {
    const bucket = fetched as WithRows;
    yield { values: bucket.values, rollUp: rollUp(bucket, chooseRows(bucket, selection), slotMs) };
  }
}

/** Changes whenever requests are stored or forgotten. */
export async function storedRevision(): Promise<string> {
  const sums = { _id: null, requests: { $sum: '$requests' }, checksums: { $sum: '$coverage.checksum' } };
  const all = (await buckets()).aggregate([{ $match: { to: { $gt: new Date(0) } } }, { $group: sums }]);
  return JSON.stringify(await all.toArray());
}
