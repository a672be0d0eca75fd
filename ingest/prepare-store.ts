import type { Db } from 'mongodb';
import { mongo } from '@/platform/mongo/connection';
import { MONGO_LAYOUT } from '@/platform/mongo/layout';
import { hasErrorCode } from '@/platform/refusal';
import { randomToken } from '@/platform/secrets';
import { BUCKETS, buckets, keys, TIME_INDEX } from './format/collections';
import { summaries } from './format/summary';
import { REQUESTS_PIPELINE, REQUESTS_VIEW } from './requests-view';

const UNAUTHORIZED = 13;
const ALREADY_SHARDED = 23;
const NAMESPACE_EXISTS = 48;

async function unless(code: number, work: Promise<unknown>): Promise<void> {
  await work.catch((error: unknown) => {
    if (!hasErrorCode(error, code)) throw error;
  });
}

async function layOut(db: Db, isCluster: boolean): Promise<void> {
  const storageEngine = { wiredTiger: { configString: 'block_compressor=zstd' } };
  const compressed = [BUCKETS, (await summaries()).collectionName];
  await Promise.all(compressed.map((name) => unless(NAMESPACE_EXISTS, db.createCollection(name, { storageEngine }))));
  if (isCluster) await shard(db);
  await Promise.all([
    (await buckets()).createIndexes([{ key: TIME_INDEX }, { key: { served: 1 } }, { key: { file: 1, to: 1 } }]),
    unless(NAMESPACE_EXISTS, db.createCollection(REQUESTS_VIEW, { viewOn: BUCKETS, pipeline: REQUESTS_PIPELINE })),
  ]);
}

/** By the hash of the id, since the ids of one log follow each other. An operator's own choice of key is left alone. */
async function shard(db: Db): Promise<void> {
  const key = { _id: 'hashed' } as const;
  await (await buckets()).createIndex(key);
  const sharding = db.admin().command({ shardCollection: `${db.databaseName}.${BUCKETS}`, key });
  // A user with rights to this database alone still gets a working store, on one shard.
  await unless(ALREADY_SHARDED, unless(UNAUTHORIZED, sharding));
}

/** Creates what is missing, and gives the visitor key. That lives in MongoDB so that all ingesters, anywhere, share it. */
export async function prepareStore(): Promise<string> {
  const [db, collection] = [await mongo(), await keys()];
  const isCluster = (await db.command({ hello: 1 })).msg === 'isdbgrid';
  // So that a store which has been moved to a cluster is sharded there.
  const layout = isCluster ? `${MONGO_LAYOUT} sharded` : String(MONGO_LAYOUT);
  if (!(await collection.findOne({ _id: 'layout', value: layout }))) {
    await layOut(db, isCluster);
    await collection.updateOne({ _id: 'layout' }, { $set: { value: layout } }, { upsert: true });
  }
  const creating = { upsert: true, returnDocument: 'after' } as const;
  const key = await collection.findOneAndUpdate(
    { _id: 'visitor' },
    { $setOnInsert: { value: randomToken() } },
    creating,
  );
  return key!.value;
}
