// What is in the way of a restore.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { FOLLOWERS } from '@/ingest/format/collections';
import { dataPath, FORMAT_FILE } from '@/platform/data-folder';
import { flushToDisk } from '@/platform/durable-files';
import { SHELVES } from '@/platform/file-store';
import { mongo } from '@/platform/mongo/connection';
import { settings } from '@/platform/settings';
import { DATABASE, STORE_FOLDERS } from './contents';
import { collectionsOf } from './mongo-dump';
import { askSqlite, tablesOf, usesMongo } from './stored-state';

/** What a portal fills just by starting. */
const BOOKKEEPING_TABLES = /^(_migrations$|sqlite_|Search|Verification$)/;
const BOOKKEEPING_COLLECTIONS = ['keys', FOLLOWERS];

const DATABASE_OR_ITS_LOG = /^backplane\.db(-wal|-shm)?$/;

const namesIn = (folder: string) => (existsSync(dataPath(folder)) ? readdirSync(dataPath(folder)) : []);

/** Uploads, copies of the database, or folders that have our names in a place where Backplane has never run. */
function holdsFiles(): boolean {
  const isOurs = [FORMAT_FILE, DATABASE].some((path) => existsSync(dataPath(path)));
  return (
    [...SHELVES, ...(isOurs ? [] : ['secrets', 'mongo'])].some((folder) => namesIn(folder).length > 0) ||
    namesIn('sqlite').some((name) => !DATABASE_OR_ITS_LOG.test(name))
  );
}

/** What cannot be read counts as data. */
function folderHoldsData(): boolean {
  const file = dataPath(DATABASE);
  const hasRows = (table: string) => askSqlite(file, `SELECT 1 FROM "${table}" LIMIT 1`).length > 0;
  try {
    if (holdsFiles()) return true;
    return existsSync(file) && tablesOf(file).some((table) => !BOOKKEEPING_TABLES.test(table) && hasRows(table));
  } catch {
    return true;
  }
}

async function mongoHoldsData(): Promise<boolean> {
  const db = await mongo();
  for (const { name, type } of await collectionsOf(db)) {
    if (type === 'view' || BOOKKEEPING_COLLECTIONS.includes(name)) continue;
    if (await db.collection(name).findOne({}, { projection: { _id: 1 } })) return true;
  }
  return false;
}

/** Names a place that holds data, if one does. Fails if MONGODB_URL cannot be reached. */
export async function placeWithData(): Promise<string | undefined> {
  if (settings.mongoUrl) {
    if (await mongoHoldsData()) return 'The database at MONGODB_URL';
    return folderHoldsData() || existsSync(dataPath('mongo/db')) ? dataPath() : undefined;
  }
  return folderHoldsData() || (usesMongo() && (await mongoHoldsData().catch(() => true))) ? dataPath() : undefined;
}

/** Empties the stores. With `keepAs`, what they held is moved to that name instead. It may be repeated. The folder's mongod must not run. */
export async function clearStores(keepAs?: string): Promise<void> {
  if (settings.mongoUrl) {
    const db = await mongo();
    for (const { name, type } of await collectionsOf(db)) {
      if (keepAs && type !== 'view') await db.renameCollection(name, `${keepAs}.${name}`, { dropTarget: false });
      else await db.dropCollection(name);
    }
  }
  if (keepAs) mkdirSync(dataPath(keepAs), { recursive: true, mode: 0o700 });
  for (const name of ['mongo', ...STORE_FOLDERS, FORMAT_FILE].filter((name) => existsSync(dataPath(name)))) {
    // An earlier try may have moved it, and then have made an empty one.
    if (keepAs && !existsSync(dataPath(keepAs, name))) renameSync(dataPath(name), dataPath(keepAs, name));
    else rmSync(dataPath(name), { recursive: true });
  }
  if (keepAs) flushToDisk(dataPath(keepAs));
  flushToDisk(dataPath());
}
