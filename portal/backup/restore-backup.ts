import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { keys, whileMongoAnswers } from '@/ingest/format/collections';
import { prepareStore } from '@/ingest/prepare-store';
import { aloneInDataFolder, dataPath, FOLDER_FORMAT, FORMAT_FILE, RESTORING_FILE } from '@/platform/data-folder';
import { flushToDisk, renameDurably, writeDurably } from '@/platform/durable-files';
import { closeMongo, mongo } from '@/platform/mongo/connection';
import { stopOrphanedMongod } from '@/platform/mongo/embedded-mongod';
import { findMongod } from '@/platform/mongo/find-mongod';
import { noteTrafficStore, refuseForgottenUrl } from '@/platform/mongo/portal-store';
import { messageOf, Refusal } from '@/platform/refusal';
import { hashToken } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { readBackupFile } from './backup-file';
import { type Counts, DATABASE, MONGO_DUMP, STAGE, STORE_FOLDERS, timeInName } from './contents';
import { loadDump, REPLACED_PREFIX } from './mongo-dump';
import { clearStores, placeWithData } from './present-data';
import { recordInAuditLog } from './record';
import { unpackBackup } from './unpack-backup';

export interface RestoreOptions {
  /** Put present data aside, instead of refusing. */
  replace?: boolean;
  signal?: AbortSignal;
  warn(message: string): void;
}

export interface RestoreResult extends Counts {
  /** When the backup was made, and by which version. */
  createdAt: string;
  version: string;
  /** The folder, and the start of the collections' names, under which replaced data was kept. */
  keptAs?: string;
}

/** What a restore notes in the data folder, so that the next one can finish it. */
interface Progress {
  /** Which MongoDB it was filling. Another one's data is not ours to drop. */
  target: string;
  keptAs?: string;
  /** From then on, the stores hold nothing but a part of the backup. */
  isCleared?: boolean;
}

const note = (progress: Progress) => writeDurably(dataPath(RESTORING_FILE), JSON.stringify(progress));

async function plan(replace = false): Promise<Progress> {
  const target = hashToken(settings.mongoUrl ?? '');
  const file = dataPath(RESTORING_FILE);
  const earlier: Progress | undefined = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  if (earlier?.target === target) return earlier;
  refuseForgottenUrl();
  const place = await placeWithData();
  if (!place) return { target };
  if (!replace) {
    throw new Refusal(
      'conflict',
      `${place} holds data. Restore into an empty one, or add --replace, which keeps the present data beside the restored.`,
    );
  }
  return { target, keptAs: REPLACED_PREFIX + timeInName() };
}

async function fillStores(hasTraffic: boolean, signal?: AbortSignal): Promise<void> {
  for (const folder of STORE_FOLDERS) renameDurably(dataPath(STAGE, folder), dataPath(folder));
  writeDurably(dataPath(FORMAT_FILE), `${FOLDER_FORMAT}\n`);
  noteTrafficStore();
  if (!hasTraffic) return;
  await loadDump(dataPath(STAGE, MONGO_DUMP), await mongo(), signal);
  // Laid out afresh, which shards the buckets if this is a cluster.
  await (await keys()).deleteOne({ _id: 'layout' });
  await prepareStore();
}

async function restore(input: Readable, { replace, signal }: RestoreOptions): Promise<RestoreResult> {
  const removeStage = () => rmSync(dataPath(STAGE), { recursive: true, force: true });
  try {
    // Asked first so that a refusal is quick, and again since ingesters elsewhere may write to MONGODB_URL meanwhile.
    await plan(replace);
    removeStage();
    const { createdAt, version, files, documents } = await unpackBackup(input, dataPath(STAGE), signal);
    if (documents > 0 && !settings.mongoUrl) await findMongod(undefined);
    const progress = await plan(replace);
    await closeMongo();
    await stopOrphanedMongod();
    signal?.throwIfAborted();

    note(progress);
    try {
      await clearStores(progress.isCleared ? undefined : progress.keptAs);
      note({ ...progress, isCleared: true });
      await whileMongoAnswers(() => fillStores(documents > 0, signal));
    } catch (error) {
      const cause = messageOf(error).replace(/\.$/, '');
      throw new Refusal('unavailable', `The restore stopped halfway: ${cause}. Run it again to finish it.`);
    }
    rmSync(dataPath(RESTORING_FILE));
    flushToDisk(dataPath());
    return { createdAt, version, files, documents, keptAs: progress.keptAs };
  } finally {
    removeStage();
    await closeMongo();
  }
}

/** Checks all of a backup, and only then puts it into the data folder and MongoDB. */
export async function restoreBackup(from: string | Readable, options: RestoreOptions): Promise<RestoreResult> {
  const input = typeof from === 'string' ? await readBackupFile(from) : from;
  const result = await aloneInDataFolder(() => restore(input, options)).finally(() => input.destroy());
  if (existsSync(dataPath(DATABASE))) await recordInAuditLog('backup.restored', result, options.warn);
  return result;
}
