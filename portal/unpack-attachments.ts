// Turns what a tester dropped into single files for the tracker, which knows nothing of zips, folders and saves.

import { isSystemLitter, SAVE_NAME, tidyPath } from '@/circuit/open/board-paths';
import { type DroppedFile, fileFromBlob } from '@/circuit/open/dropped-file';
import { HEADER } from '@/circuit/save/format';
import { SaveError } from '@/circuit/save/save-error';
import { isZip, listZip } from '@/circuit/zip/list-zip';
import { unpackEntry } from '@/circuit/zip/unpack-entry';
import { openUpload } from '@/gallery/upload-worker';
import { Refusal } from '@/platform/refusal';
import { MEGABYTE } from '@/platform/sizes';
import { isAttachablePath, isLogPath } from '@/tracker/attachments/folder-paths';
import { LARGEST_FILE_MEGABYTES } from '@/tracker/attachments/limits';
import { checkFileCount, checkUploadBytes, type Incoming, plainName, tooLarge } from '@/tracker/attachments/prepare';

const isSave = (bytes: Uint8Array) => new TextDecoder().decode(bytes.subarray(0, HEADER.length)) === HEADER;

function checkBytes(what: string, files: { size: number }[]): void {
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST_FILE_MEGABYTES * MEGABYTE) throw tooLarge(what);
}

/** The board as the gallery would store it: the save and its known side files, and nothing of the players. */
async function packed(files: File[], fallbackName: string): Promise<Incoming | undefined> {
  const answer = await openUpload(files.map((blob) => ({ path: blob.name, blob })));
  if ('refused' in answer) return undefined;
  const { title, file, extension } = answer.accepted;
  const name = title ? `${title.replace(/[\\/]/g, ' ')}.${extension}` : fallbackName;
  return { name, bytes: file, save: { opens: true, extension } };
}

/** A save that does not open is kept, since that may be what is being reported. */
async function single(name: string, bytes: Uint8Array): Promise<Incoming> {
  if (!isSave(bytes)) return { name, bytes };
  const extension = SAVE_NAME.exec(name)?.[1] ?? 'logicworld';
  const board = await packed([new File([bytes as Uint8Array<ArrayBuffer>], name)], name);
  return board ?? { name, bytes, save: { opens: false, extension } };
}

/** Of a world, its board and the logs beside it. Of anything else, each file, but never what is in `players/`. */
async function contents(name: string, whole: File[], files: DroppedFile[]): Promise<Incoming[]> {
  const usable = files.filter(({ path }) => !isSystemLitter(path) && isAttachablePath(path));
  const hasSave = usable.some(({ path }) => SAVE_NAME.test(path));
  const board = hasSave ? await packed(whole, name) : undefined;
  const rest = usable.filter(({ path }) => !hasSave || isLogPath(path) || (!board && SAVE_NAME.test(path)));
  if (!board && rest.length === 0) throw new Refusal('invalid', `${name} holds no log, save, picture or clip.`);
  checkFileCount(rest.length);
  checkBytes(`What ${name} unpacks to`, rest);
  const found = board ? [board] : [];
  for (const file of rest) found.push(await single(file.path, await file.read()));
  return found;
}

async function fileOrZip(file: File): Promise<Incoming[]> {
  const name = plainName(file.name);
  checkBytes(name, [file]);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) return [await single(name, bytes)];
  try {
    const entries = listZip(bytes)
      .filter(({ path, size }) => size > 0 && !/[\\/]$/.test(path))
      .map((entry) => ({ path: tidyPath(entry.path), size: entry.size, read: () => unpackEntry(entry) }));
    return await contents(name, [file], entries);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    throw new Refusal(error.problem === 'tooLarge' ? 'tooLarge' : 'invalid', `${name}: ${error.message}`);
  }
}

/** Files whose names start with the same folder are that folder's. */
export async function unpackAttachments(files: File[]): Promise<Incoming[]> {
  const folders = new Map<string, File[]>();
  const loose: File[] = [];
  for (const file of files) {
    const [folder = '', below] = tidyPath(file.name).split('/');
    if (below === undefined) loose.push(file);
    else if (folders.has(folder)) folders.get(folder)?.push(file);
    else folders.set(folder, [file]);
  }
  checkFileCount(loose.length + folders.size);

  const found: Incoming[] = [];
  const add = (more: Incoming[]) => {
    found.push(...more);
    // Each of many small zips may unpack to the limit.
    checkUploadBytes(found.map(({ bytes }) => bytes));
  };
  for (const file of loose) add(await fileOrZip(file));
  for (const [folder, inside] of folders) {
    const dropped = inside.filter(({ size }) => size > 0).map((file) => fileFromBlob(tidyPath(file.name), file));
    add(await contents(plainName(folder), inside, dropped));
  }
  return found;
}
