import { existsSync, readFileSync, statSync } from 'node:fs';
import { open, readdir, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { whileNothingIsDeleted } from '@/platform/backup-lock';
import { dataFolder, dataPath, FORMAT_FILE } from '@/platform/data-folder';
import { copyDatabase, pendingOf, withSqlite } from '@/platform/database/migrate';
import { mongo } from '@/platform/mongo/connection';
import { refuseForgottenUrl } from '@/platform/mongo/portal-store';
import { messageOf, Refusal } from '@/platform/refusal';
import { type Entry, smallEntry, writeArchive } from './archive';
import { fileToWrite, writeBackupFile } from './backup-file';
import { CHUNK_BYTES, type Counts, DATABASE, isCopied, MANIFEST, newManifest, PLAIN_FOLDERS } from './contents';
import { dumpMongo } from './mongo-dump';
import { recordInAuditLog } from './record';
import { flawIn, missingFiles, usesMongo } from './stored-state';

const SNAPSHOT = 'sqlite/backup-snapshot.db';

export interface BackupOptions {
  /** Of this program, to tell a reader of a newer backup what to run. */
  version: string;
  /** Overwrite a file of that name. */
  force?: boolean;
  signal?: AbortSignal;
  warn(message: string): void;
}

export type BackupResult = Counts & { bytes: number; file?: string };

async function* fileEntry(name: string, path: string, onHash?: Entry['onHash']): AsyncGenerator<Entry> {
  // Most files are small, and a stream would cost many times what reading them does.
  if (statSync(path).size <= CHUNK_BYTES) return yield { ...smallEntry(name, readFileSync(path)), onHash };
  const handle = await open(path);
  try {
    const chunks = handle.createReadStream({ highWaterMark: CHUNK_BYTES, autoClose: false });
    yield { name, bytes: (await handle.stat()).size, chunks, onHash };
  } finally {
    await handle.close();
  }
}

async function* databaseEntry(warn: BackupOptions['warn']): AsyncGenerator<Entry> {
  const snapshot = dataPath(SNAPSHOT);
  try {
    try {
      copyDatabase(dataPath(DATABASE), snapshot);
    } catch (error) {
      throw new Refusal('unavailable', `${dataPath(DATABASE)} cannot be copied: ${messageOf(error)}.`);
    }
    // Refuses a newer version's.
    withSqlite(snapshot, pendingOf);
    const flaw = flawIn(snapshot);
    if (flaw) throw new Refusal('invalid', `${dataPath(DATABASE)} is damaged, so no backup was made: ${flaw}.`);
    for (const path of missingFiles(snapshot)) warn(`${dataPath(path)} is missing, so the backup lacks it too.`);
    for await (const entry of fileEntry(DATABASE, snapshot)) {
      // It is open, and without a name it cannot be left behind by a kill.
      await rm(snapshot);
      yield entry;
    }
  } finally {
    await rm(snapshot, { force: true });
  }
}

/** A file is stored before its row and, for now, not deleted. So files that are listed after the rows include theirs. */
async function* entriesOfDataFolder(counts: Counts, { version, warn }: BackupOptions): AsyncGenerator<Entry> {
  const traffic = usesMongo() ? await mongo() : undefined;
  yield smallEntry(MANIFEST, Buffer.from(JSON.stringify(newManifest(version))));
  if (existsSync(dataPath(DATABASE))) yield* databaseEntry(warn);
  if (traffic) yield* dumpMongo(traffic, counts);
  for (const folder of PLAIN_FOLDERS) {
    const isShelf = folder !== 'secrets';
    for (const name of await readdir(dataFolder(folder))) {
      const path = `${folder}/${name}`;
      if (!isCopied(path) || !statSync(dataPath(path)).isFile()) continue;
      if (isShelf) counts.files++;
      yield* fileEntry(path, dataPath(path), (hash) => {
        if (isShelf && hash !== name)
          warn(`${dataPath(path)} has changed since it was stored, and is copied as it is.`);
      });
    }
  }
}

/** Copies all three stores, while the portal and ingesters go on. */
export async function makeBackup(output: string | Writable, options: BackupOptions): Promise<BackupResult> {
  if (![FORMAT_FILE, DATABASE, 'mongo', 'ingest'].some((path) => existsSync(dataPath(path)))) {
    throw new Refusal('notFound', `${dataPath()} holds no Backplane data. Set BACKPLANE_DATA to the folder that does.`);
  }
  dataFolder();
  refuseForgottenUrl();
  const { signal, force = false } = options;
  const result: BackupResult = { bytes: 0, files: 0, documents: 0 };
  async function writeTo(...streams: Writable[]) {
    const write = () => writeArchive(entriesOfDataFolder(result, options), streams, signal);
    result.bytes = await whileNothingIsDeleted(() => whileMongoAnswers(write), signal);
  }
  if (typeof output === 'string') {
    result.file = fileToWrite(output);
    await writeBackupFile(result.file, force, writeTo);
    result.bytes = statSync(result.file).size;
  } else await writeTo(output);
  // A backup must not be what upgrades the data.
  const isCurrent = existsSync(dataPath(DATABASE)) && withSqlite(dataPath(DATABASE), pendingOf).length === 0;
  if (isCurrent) await recordInAuditLog('backup.made', result, options.warn);
  return result;
}
