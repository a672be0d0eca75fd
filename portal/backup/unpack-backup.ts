import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { pendingOf, withSqlite } from '@/platform/database/migrate';
import { flushToDisk } from '@/platform/durable-files';
import { hasErrorCode, isRefusal, messageOf, Refusal } from '@/platform/refusal';
import { damaged, type Entry, readArchive } from './archive';
import {
  type Counts,
  DATABASE,
  isCopied,
  isKnownEntry,
  MANIFEST,
  type Manifest,
  MONGO_DUMP,
  parseManifest,
  STORE_FOLDERS,
} from './contents';
import { checkDump } from './mongo-dump';
import { flawIn } from './stored-state';

const LARGEST_MANIFEST_BYTES = 1 << 16;

async function readManifest(entries: AsyncGenerator<Entry>, signal?: AbortSignal): Promise<Manifest> {
  try {
    const { value: first } = await entries.next();
    if (first?.name === MANIFEST && first.bytes < LARGEST_MANIFEST_BYTES) {
      return parseManifest(await json(Readable.from(first.chunks)));
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (isRefusal(error) && error.kind === 'conflict') throw error;
  }
  throw new Refusal(
    'invalid',
    'This is not a Backplane backup, or its beginning is damaged. If you compressed or encrypted it, undo that first.',
  );
}

async function checkContent(folder: string): Promise<number> {
  try {
    const database = join(folder, DATABASE);
    if (existsSync(database)) {
      // Refuses a newer version's.
      withSqlite(database, pendingOf);
      const flaw = flawIn(database);
      if (flaw) throw new Error(flaw);
    }
    return await checkDump(join(folder, MONGO_DUMP));
  } catch (error) {
    throw isRefusal(error) ? error : damaged(messageOf(error));
  }
}

/** Writes a backup's entries into a new folder, and refuses it unless it is whole and this version can read all of it. */
export async function unpackBackup(input: Readable, folder: string, signal?: AbortSignal): Promise<Manifest & Counts> {
  const entries = readArchive(input, signal);
  const manifest = await readManifest(entries, signal).catch(async (error: unknown) => {
    await entries.return(undefined);
    throw error;
  });
  const makeFolder = (path: string) => mkdir(join(folder, path), { recursive: true, mode: 0o700 });
  for (const path of [...STORE_FOLDERS, MONGO_DUMP]) await makeFolder(path);
  let files = 0;
  for await (const { name, chunks } of entries) {
    if (!isKnownEntry(name)) throw damaged(`it holds ${JSON.stringify(name)}, which does not belong there`);
    const isDump = name.startsWith(`${MONGO_DUMP}/`);
    if (isDump) await makeFolder(dirname(name));
    await writeFile(join(folder, name), chunks, { flag: 'wx', mode: 0o600, flush: !isDump }).catch((error: unknown) => {
      throw hasErrorCode(error, 'EEXIST') ? damaged(`it holds ${name} twice`) : error;
    });
    if (isCopied(name) && !name.startsWith('secrets/')) files++;
  }
  for (const path of STORE_FOLDERS) flushToDisk(join(folder, path));
  return { ...manifest, files, documents: await checkContent(folder) };
}
