import { hash } from 'node:crypto';
import { hasErrorCode } from '@/platform/refusal';
import type { BucketDraft } from './bucket-draft';
import type { Bucket, Coverage } from './format/bucket';
import { buckets } from './format/collections';

const DUPLICATE_KEY = 11000;

/** Two logs that part sooner than this began alike by chance, as with the same health check, and each counts in full. */
const SHORTEST_SHARED_START = 100;

export type BucketHeader = Pick<Bucket, '_id' | 'source' | 'coverage'>;
export const HEADER = { projection: { source: 1, coverage: 1 } };

/** Matches the ids that begin with `prefix` and a colon. */
export const idsUnder = (prefix: string) => ({ _id: { $gte: `${prefix}:`, $lt: `${prefix};` } });

/** How many of the first `length` requests are the very lines that a stored bucket stands for. */
function agreement(checksums: number[], length: number, stored: Coverage): number {
  const marks = Buffer.from(stored.marks.value());
  const overlap = Math.min(length, stored.length);
  let row = 0;
  while (row < overlap && marks.readUInt16LE(row * 2) === ((checksums[row] as number) & 0xffff)) row++;
  return row === stored.length && checksums[row - 1] !== stored.checksum ? row - 1 : row;
}

interface Outcome {
  source: string;
  added: number;
  /** Unless all of it was there already. */
  written?: Bucket;
}

/**
 * Makes sure that a draft's first `length` requests are stored, and stored once. What is already at its place in the log
 * is a longer copy, a shorter copy or another log that began alike. Each write fails if another ingester wrote there
 * since we looked, and then we look again; so this may be repeated, raced or killed at any point.
 */
export async function storeBucket(draft: BucketDraft, length: number, file: string, source?: string): Promise<Outcome> {
  const collection = await buckets();
  const { fingerprint, ordinal } = draft.start;
  const place = `${fingerprint}:${String(ordinal).padStart(12, '0')}`;
  for (;;) {
    const rivals = await collection.find<BucketHeader>(idsUnder(place), HEADER).toArray();
    const [closest] = rivals
      .map((header) => ({ ...header, agreed: agreement(draft.checksums, length, header.coverage) }))
      .sort((a, b) => b.agreed - a.agreed);
    if (closest?.agreed === length) return { source: closest.source, added: 0 };

    if (closest && closest.agreed === closest.coverage.length) {
      const { _id, coverage } = closest;
      const written = draft.toBucket({ _id, source: closest.source, file }, coverage.shared, length);
      const { matchedCount } = await collection.replaceOne({ _id, 'coverage.checksum': coverage.checksum }, written);
      if (matchedCount === 1) return { source: written.source, added: length - coverage.length, written };
      continue;
    }

    const agreed = closest?.agreed ?? 0;
    const shared = ordinal + agreed < SHORTEST_SHARED_START ? 0 : agreed;
    // Named after the first line that is its own, so that two ingesters that branch alike collide.
    const _id = `${place}:${draft.checksums[agreed]?.toString(16)}`;
    const owner = (shared > 0 ? closest?.source : source) ?? hash('sha256', _id).slice(0, 10);
    const written = draft.toBucket({ _id, source: owner, file }, shared, length);
    try {
      await collection.insertOne(written);
      return { source: owner, added: written.requests, written };
    } catch (error) {
      if (!hasErrorCode(error, DUPLICATE_KEY)) throw error;
    }
  }
}
