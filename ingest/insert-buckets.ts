import { MongoServerError } from 'mongodb';
import { mongo } from '@/platform/mongo/connection';
import type { Bucket } from './format/bucket';
import { BUCKETS, DURABLE } from './format/collections';

const DUPLICATE_KEY = 11000;

/** Inserts in order until an id is taken, and gives the number inserted. */
export async function insertBuckets(documents: Bucket[]): Promise<number> {
  if (documents.length === 0) return 0;
  // Not insertMany, which walks every document once more to measure it.
  const { writeErrors, writeConcernError } = await (await mongo()).command({
    insert: BUCKETS,
    documents,
    ordered: true,
    ...DURABLE,
  });
  const failure = writeConcernError ?? writeErrors?.[0];
  if (!failure) return documents.length;
  if (failure.code !== DUPLICATE_KEY) throw new MongoServerError(failure);
  return failure.index;
}
