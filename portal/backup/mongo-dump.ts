// Each collection is a folder: how to create it, and its documents as they are stored, in gzipped batches.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { BSON, type Db, type Document, type IndexDescription, MongoServerError } from 'mongodb';
import { DocumentSequence } from 'mongodb/lib/cmap/commands.js';
import { BUCKETS, buckets, DURABLE, FOLLOWERS } from '@/ingest/format/collections';
import { type Entry, smallEntry } from './archive';
import { type Counts, MONGO_DUMP } from './contents';

const BATCH_BYTES = 4 << 20;
/** A batch is closed by the document that fills it, which may have 16 MiB. */
const LARGEST_BATCH_BYTES = BATCH_BYTES + (17 << 20);
const MOST_DOCUMENTS_A_BATCH = 10_000;
const BUCKETS_A_QUERY = 32;
const DEFINITION = 'collection.json';

/** Begins the name of whatever a restore has put aside. */
export const REPLACED_PREFIX = 'replaced-';

interface Definition {
  name: string;
  options: Document;
  indexes: IndexDescription[];
}

export async function collectionsOf(db: Db) {
  const all = await db.listCollections({}, { nameOnly: false }).toArray();
  return all.filter(({ name }) => !name.startsWith('system.') && !name.startsWith(REPLACED_PREFIX));
}

const logOf = (bucketId: string) => bucketId.slice(0, bucketId.indexOf(':'));

/**
 * A follower goes on from a log's last bucket, so the copy must have no gap before that. One scan under writes could
 * leave one. But a log's buckets are written in order: once one has been seen, all before it are there and full.
 */
async function* bucketsWithoutGaps(): AsyncGenerator<Document> {
  const collection = await buckets();
  const ids = () => collection.find({}, { projection: { _id: 1 }, sort: { _id: 1 } }).map(({ _id }) => _id);
  const lastOfLog = new Map<string, string>();
  for await (const id of ids()) lastOfLog.set(logOf(id), id);
  const wanted = (await ids().toArray()).filter((id) => id <= (lastOfLog.get(logOf(id)) ?? ''));
  for (let first = 0; first < wanted.length; first += BUCKETS_A_QUERY) {
    yield* collection.find({ _id: { $in: wanted.slice(first, first + BUCKETS_A_QUERY) } }, { raw: true });
  }
}

async function* batchesOf(documents: AsyncIterable<Document>): AsyncGenerator<Uint8Array[]> {
  let [batch, bytes] = [[] as Uint8Array[], 0];
  for await (const document of documents as AsyncIterable<Uint8Array>) {
    batch.push(document);
    bytes += document.length;
    if (bytes < BATCH_BYTES && batch.length < MOST_DOCUMENTS_A_BATCH) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

export async function* dumpMongo(db: Db, counts: Counts): AsyncGenerator<Entry> {
  // A follower's record must not be ahead of the buckets, and the visitor key must not be behind them.
  const stages = [[FOLLOWERS], [BUCKETS], undefined];
  const done = new Set<string>();
  for (const stage of stages) {
    for (const { name, type, options = {} } of await collectionsOf(db)) {
      if (stage ? !stage.includes(name) : done.has(name)) continue;
      const folder = `${MONGO_DUMP}/${name.replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0)}`)}`;
      const indexes = type === 'view' ? [] : await db.collection(name).indexes();
      const definition = BSON.EJSON.stringify({ name, options, indexes });
      yield smallEntry(`${folder}/${DEFINITION}`, Buffer.from(definition));
      if (type === 'view') continue;
      const documents = name === BUCKETS ? bucketsWithoutGaps() : db.collection(name).find({}, { raw: true });
      let number = 0;
      for await (const batch of batchesOf(documents)) {
        counts.documents += batch.length;
        const packed = await promisify(gzip)(Buffer.concat(batch), { level: 1, chunkSize: 1 << 20 });
        yield smallEntry(`${folder}/${String(++number).padStart(6, '0')}.bson.gz`, packed);
      }
    }
    for (const name of stage ?? []) done.add(name);
  }
}

async function* unpackedDump(dump: string) {
  for (const name of await readdir(dump)) {
    const folder = join(dump, name);
    const definition: Definition = BSON.EJSON.parse(await readFile(join(folder, DEFINITION), 'utf8'));
    const batches = (await readdir(folder)).filter((file) => file !== DEFINITION).sort();
    yield { ...definition, batches: batches.map((file) => join(folder, file)) };
  }
}

async function documentsIn(batch: string): Promise<Buffer[]> {
  const limits = { maxOutputLength: LARGEST_BATCH_BYTES, chunkSize: 1 << 20 };
  const bytes = await promisify(gunzip)(await readFile(batch), limits);
  const documents: Buffer[] = [];
  for (let offset = 0; offset < bytes.length; ) {
    const length = bytes.readInt32LE(offset);
    if (length < 5 || offset + length > bytes.length) throw new Error('a document has an impossible length');
    documents.push(bytes.subarray(offset, offset + length));
    offset += length;
  }
  return documents;
}

/** Reads all of an unpacked dump, and gives the number of its documents. */
export async function checkDump(dump: string): Promise<number> {
  let documents = 0;
  for await (const { batches } of unpackedDump(dump)) {
    for (const batch of batches) documents += (await documentsIn(batch)).length;
  }
  return documents;
}

export async function loadDump(dump: string, db: Db, signal?: AbortSignal): Promise<void> {
  for await (const { name, options, indexes, batches } of unpackedDump(dump)) {
    await db.createCollection(name, { ...options, ...DURABLE });
    const added = indexes.filter((index) => index.name !== '_id_');
    if (added.length > 0) await db.command({ createIndexes: name, indexes: added, ...DURABLE });
    for (const batch of batches) {
      signal?.throwIfAborted();
      const documents = new DocumentSequence('documents');
      for (const bson of await documentsIn(batch)) documents.push({}, bson);
      const { writeErrors, writeConcernError } = await db.command({ insert: name, documents, ...DURABLE });
      const failure = writeConcernError ?? writeErrors?.[0];
      if (failure) throw new MongoServerError(failure);
    }
  }
}
