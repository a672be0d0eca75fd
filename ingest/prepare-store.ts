import { mongo } from '@/platform/mongo/connection';
import { hasErrorCode } from '@/platform/refusal';
import { randomToken } from '@/platform/secrets';
import { BUCKETS, buckets, keys, TIME_INDEX } from './format/collections';

const NAMESPACE_EXISTS = 48;

/** Creates what is missing, and gives the visitor key. That lives in MongoDB so that all ingesters, anywhere, share it. */
export async function prepareStore(): Promise<string> {
  const stored = await (await keys()).findOne({ _id: 'visitor' });
  if (stored) return stored.value;
  try {
    const storageEngine = { wiredTiger: { configString: 'block_compressor=zstd' } };
    await (await mongo()).createCollection(BUCKETS, { storageEngine });
  } catch (error) {
    if (!hasErrorCode(error, NAMESPACE_EXISTS)) throw error;
  }
  await (await buckets()).createIndexes([{ key: TIME_INDEX }, { key: { served: 1 } }, { key: { file: 1, to: 1 } }]);
  // Written last: that it exists says that all the rest does.
  await (await keys()).updateOne({ _id: 'visitor' }, { $setOnInsert: { value: randomToken() } }, { upsert: true });
  return prepareStore();
}
