import { MongoServerError } from 'mongodb';
import { DocumentSequence } from 'mongodb/lib/cmap/commands.js';
import { mongo } from '@/platform/mongo/connection';
import { bucketBson } from './bucket-bson';
import type { NewBucket } from './format/bucket';
import { BUCKETS, DURABLE } from './format/collections';

const DUPLICATE_KEY = 11000;

/** Inserts in order until an id is taken, and gives the number inserted. */
export async function insertBuckets(buckets: NewBucket[]): Promise<number> {
  if (buckets.length === 0) return 0;
  const documents = new DocumentSequence('documents');
  for (const bucket of buckets) documents.push(bucket, Buffer.from(bucketBson(bucket)));
  const { writeErrors, writeConcernError } = await (await mongo()).command({
    insert: BUCKETS,
    documents,
    ordered: true,
    ...DURABLE,
  });
  const failure = writeConcernError ?? writeErrors?.[0];
  if (!failure) return buckets.length;
  if (failure.code !== DUPLICATE_KEY) throw new MongoServerError(failure);
  return failure.index;
}
