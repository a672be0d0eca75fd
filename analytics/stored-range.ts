import { buckets, overlapping } from '@/ingest/format/collections';
import type { Range } from './time-range';

/** Lets MongoDB answer from the time index alone. */
const EVERY_BUCKET = { $match: { to: { $gt: new Date(0) } } };

/** From the first stored request until just after the last. */
export async function storedRange(): Promise<Range | undefined> {
  const ends = { $group: { _id: null, from: { $min: '$from' }, to: { $max: '$to' } } };
  const [found] = await (await buckets()).aggregate<{ from: Date; to: Date }>([EVERY_BUCKET, ends]).toArray();
  return found && { fromMs: found.from.getTime(), toMs: found.to.getTime() + 1 };
}

export async function hasBucketsIn({ fromMs, toMs }: Range): Promise<boolean> {
  return (await (await buckets()).findOne(overlapping(fromMs, toMs), { projection: { _id: 1 } })) !== null;
}

/** Changes whenever requests are stored or forgotten. */
export async function storedRevision(): Promise<string> {
  const sums = { _id: null, requests: { $sum: '$requests' }, checksums: { $sum: '$coverage.checksum' } };
  return JSON.stringify(await (await buckets()).aggregate([EVERY_BUCKET, { $group: sums }]).toArray());
}
