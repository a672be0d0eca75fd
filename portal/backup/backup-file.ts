// From the names that people give to `backup` and `restore`, to files.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { pipeline, type Readable, type Writable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import { dataPath, FORMAT_FILE, RESTORING_FILE } from '@/platform/data-folder';
import { flushToDisk, renameDurably } from '@/platform/durable-files';
import { OUTSIDE_FILE } from '@/platform/mongo/portal-store';
import { hasErrorCode, messageOf, Refusal } from '@/platform/refusal';
import { CHUNK_BYTES, STAGE, STORE_FOLDERS, timeInName } from './contents';

const DATED_NAME = /^backplane-\d{8}T\d{9}Z\.tar$/;
/** A backup there would overwrite data, be swept away, or be moved by its own restore. */
const RESERVED = [...STORE_FOLDERS, 'mongo', 'locks', 'ingest', STAGE, FORMAT_FILE, RESTORING_FILE, OUTSIDE_FILE];

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();
const isGzipped = (file: string) => /\.t?gz$/i.test(file);
const realPath = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

/** The file that `out` stands for: in a folder, one that is named after the time. */
export function fileToWrite(out: string): string {
  if (out === '') throw new Refusal('invalid', 'The name for the backup is empty.');
  const file = isFolder(out) || [sep, '/'].includes(out.slice(-1)) ? join(out, `backplane-${timeInName()}.tar`) : out;
  const [top = ''] = relative(realPath(dataPath()), realPath(resolve(file))).split(sep);
  if (RESERVED.includes(top)) {
    throw new Refusal('invalid', `${dataPath(top)} is the portal's own. Write the backup somewhere else.`);
  }
  return file;
}

function refuseTaken(file: string, force: boolean): void {
  if (!existsSync(file)) return;
  if (!statSync(file).isFile()) throw new Refusal('invalid', `${file} is not a file. Use - for standard output.`);
  if (!force) throw new Refusal('conflict', `${file} exists. Choose another name, or overwrite it with --force.`);
}

async function create(draft: string, file: string) {
  try {
    mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
    return await open(draft, 'wx', 0o600);
  } catch (error) {
    const cause = hasErrorCode(error, 'EEXIST') ? `${dirname(file)} is not a folder` : messageOf(error);
    throw new Refusal('invalid', `${file} cannot be written: ${cause}.`);
  }
}

/** The file gets its name once it is whole and on the disk. */
export async function writeBackupFile(
  file: string,
  force: boolean,
  write: (...output: Writable[]) => Promise<unknown>,
) {
  refuseTaken(file, force);
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const handle = await create(draft, file);
  try {
    const output = handle.createWriteStream({ highWaterMark: CHUNK_BYTES });
    await write(...(isGzipped(file) ? [createGzip()] : []), output);
    flushToDisk(draft);
    refuseTaken(file, force);
    renameDurably(draft, file);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}

function latestIn(folder: string): string {
  const names = readdirSync(folder).filter((name) => DATED_NAME.test(name));
  const latest = names.sort().at(-1);
  if (latest) return join(folder, latest);
  throw new Refusal('notFound', `The folder ${folder} holds no backplane-TIME.tar. Name the backup's file.`);
}

/** A folder stands for the latest backup that was written into it. */
export async function readBackupFile(from: string): Promise<Readable> {
  const file = isFolder(from) ? latestIn(from) : from;
  const handle = await open(file).catch((error: unknown) => {
    if (hasErrorCode(error, 'ENOENT')) throw new Refusal('notFound', `There is no file ${file}.`);
    throw new Refusal('invalid', `${file} cannot be read: ${messageOf(error)}.`);
  });
  const input = handle.createReadStream({ highWaterMark: CHUNK_BYTES });
  // Its reader is told of any error.
  return isGzipped(file) ? pipeline(input, createGunzip(), () => {}) : input;
}
