import { DAY_MS } from '@/platform/days';
import { buckets, keys, rejections } from './format/collections';
import { keepRows } from './keep-rows';
import { retentionDays } from './retention-days';
import { refreshSummaries } from './summaries/keep-summaries';
import { inTurn } from './write-turn';

/** A UTC day expires as a whole, once all of it is older than the limit. */
const limitOf = (days: number, nowMs: number) => (Math.floor(nowMs / DAY_MS) - days) * DAY_MS;

/** A quiet site's bucket can span months, so one that straddles the limit is cut at it. */
const straddlingAt = (limit: Date) => ({ to: { $gte: limit }, from: { $lt: limit } });

/** The start of the oldest request that may be stored. An ingester without the setting goes by the latest expiry. */
export async function keptFromMs(): Promise<number> {
  const days = retentionDays();
  if (days !== undefined) return limitOf(days, Date.now());
  const stored = await (await keys()).findOne({ _id: 'keptFrom' });
  return stored ? Date.parse(stored.value) : 0;
}

/** What keeping `days` days would remove now: how many requests, and the time before which they began. */
export async function countExpiring(days: number, now = new Date()): Promise<{ before: Date; requests: number }> {
  const before = new Date(limitOf(days, now.getTime()));
  const collection = await buckets();
  const whole = await collection
    .aggregate<{ requests: number }>([
      { $match: { to: { $lt: before } } },
      { $group: { _id: null, requests: { $sum: '$requests' } } },
    ])
    .next();
  let requests = whole?.requests ?? 0;
  for await (const { from, rows } of collection.find(straddlingAt(before))) {
    requests += rows.offsetMs.filter((offsetMs) => from.getTime() + offsetMs < before.getTime()).length;
  }
  return { before, requests };
}

/** Removes the requests that are older than `days`. It may be repeated, raced or killed at any point. */
export async function expireRequests(now = new Date(), days = retentionDays()): Promise<void> {
  if (days === undefined) {
    await (await keys()).deleteOne({ _id: 'keptFrom' });
    return;
  }
  const limit = new Date(limitOf(days, now.getTime()));
  await (await keys()).updateOne({ _id: 'keptFrom' }, { $set: { value: limit.toISOString() } }, { upsert: true });
  const collection = await buckets();
  await inTurn(() => collection.deleteMany({ to: { $lt: limit } }));
  const straddling = straddlingAt(limit);
  for (const _id of await collection.distinct('_id', straddling)) {
    await inTurn(async () => {
      const bucket = await collection.findOne({ _id, ...straddling });
      if (!bucket) return;
      const cut = keepRows(bucket, (row) => bucket.from.getTime() + bucket.rows.offsetMs[row]! >= limit.getTime());
      await collection.replaceOne(
        { _id, 'coverage.checksum': bucket.coverage.checksum, requests: bucket.requests },
        cut,
      );
    });
  }
  await (await rejections()).deleteMany({ at: { $lt: limit } });
  await refreshSummaries();
}
