import { DAY_MS } from '@/platform/days';
import { invalid, variable } from '@/platform/settings';
import { buckets, keys, rejections } from './format/collections';
import { keepRows } from './keep-rows';
import { inTurn } from './write-turn';

const SETTING = 'BACKPLANE_RETENTION_DAYS';
const MOST_DAYS = 36_500;

/** For how long requests are kept. Undefined means for good. */
export function retentionDays(): number | undefined {
  const given = variable(SETTING);
  if (given === undefined) return undefined;
  if (!/^\d+$/.test(given) || Number(given) < 1 || Number(given) > MOST_DAYS) {
    throw invalid(SETTING, `a whole number of days from 1 to ${MOST_DAYS}, or unset to keep every request`);
  }
  return Number(given);
}

/** A UTC day expires as a whole, once all of it is older than the limit. */
const limitOf = (days: number, nowMs: number) => (Math.floor(nowMs / DAY_MS) - days) * DAY_MS;

/** The start of the oldest request that may be stored. An ingester without the setting goes by the latest expiry. */
export async function keptFromMs(): Promise<number> {
  const days = retentionDays();
  if (days !== undefined) return limitOf(days, Date.now());
  const stored = await (await keys()).findOne({ _id: 'keptFrom' });
  return stored ? Date.parse(stored.value) : 0;
}

/** Removes the requests that are older than the setting allows. It may be repeated, raced or killed at any point. */
export async function expireRequests(now = new Date()): Promise<void> {
  const days = retentionDays();
  if (days === undefined) {
    await (await keys()).deleteOne({ _id: 'keptFrom' });
    return;
  }
  const limit = new Date(limitOf(days, now.getTime()));
  await (await keys()).updateOne({ _id: 'keptFrom' }, { $set: { value: limit.toISOString() } }, { upsert: true });
  const collection = await buckets();
  await inTurn(() => collection.deleteMany({ to: { $lt: limit } }));
  // A quiet site's bucket can span months, so one that straddles the limit is cut at it.
  const straddling = { to: { $gte: limit }, from: { $lt: limit } };
  for (const _id of await collection.distinct('_id', straddling)) {
    await inTurn(async () => {
      const bucket = await collection.findOne({ _id, ...straddling });
      if (!bucket) return;
      const cut = keepRows(bucket, (row) => bucket.from.getTime() + bucket.rows.offsetMs[row]! >= limit.getTime());
      await collection.replaceOne(
        { _id, 'coverage.checksum': bucket.coverage.checksum, requests: bucket.requests },
        cut as typeof bucket,
      );
    });
  }
  await (await rejections()).deleteMany({ at: { $lt: limit } });
}
