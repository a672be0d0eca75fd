import { closeSync, existsSync, openSync, writeFileSync } from 'node:fs';
import { mkdir, open } from 'node:fs/promises';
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
const FLUSHES_AT_ONCE = 64;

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

/** Nothing else runs meanwhile, and most files are small enough that handing them to a thread costs more. */
async function writeNewFile(path: string, chunks: Entry['chunks']): Promise<void> {
  const file = openSync(path, 'wx', 0o600);
  try {
    for await (const chunk of chunks) writeFileSync(file, chunk);
  } finally {
    closeSync(file);
  }
}

/** Files that are flushed together share the disk's waits, which one by one are most of a restore. */
async function flushFiles(paths: string[]): Promise<void> {
  for (let first = 0; first < paths.length; first += FLUSHES_AT_ONCE) {
    await Promise.all(
      paths.slice(first, first + FLUSHES_AT_ONCE).map(async (path) => {
        const file = await open(path, 'r+');
        await file.sync().finally(() => file.close());
      }),
    );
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
  const toFlush: string[] = [];
  for await (const { name, chunks } of entries) {
    if (!isKnownEntry(name)) throw damaged(`it holds ${JSON.stringify(name)}, which does not belong there`);
    const isDump = name.startsWith(`${MONGO_DUMP}/`);
    if (isDump) await makeFolder(dirname(name));
    await writeNewFile(join(folder, name), chunks).catch((error: unknown) => {
      throw hasErrorCode(error, 'EEXIST') ? damaged(`it holds ${name} twice`) : error;
    });
    if (!isDump) toFlush.push(join(folder, name));
    if (isCopied(name) && !name.startsWith('secrets/')) files++;
  }
  await flushFiles(toFlush);
  for (const path of STORE_FOLDERS) flushToDisk(join(folder, path));
  return { ...manifest, files, documents: await checkContent(folder) };
}
