// Which files make an upload. The browser and the server both check with this.

import { Refusal } from '@/platform/refusal';
import { GIGABYTE, MEGABYTE } from '@/platform/sizes';
import { LONGEST_PATH, MOST_FILES_AN_UPLOAD, MOST_GIGABYTES_AN_UPLOAD, MOST_MEGABYTES_A_FILE } from './limits';

export interface ListedFile {
  path: string;
  bytes: number;
}

/** What file managers and Git leave in a folder. */
const LITTER = /(^|\/)(__MACOSX\/|\.git\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

export const isSfz = (path: string) => /\.sfz$/i.test(path);

/** A path as it is stored: with `/`, and with accents composed, as macOS does not write them. */
export function tidyPath(given: string): string {
  const segments = given
    .toWellFormed()
    .normalize()
    .split(/[\\/]/)
    .filter((segment) => segment !== '' && segment !== '.');
  const path = segments.join('/');
  if (path.length > LONGEST_PATH) throw new Refusal('invalid', `A path is longer than ${LONGEST_PATH} characters.`);
  if (/^([\\/]|[a-z]:[\\/])/i.test(given) || segments.includes('..')) {
    throw new Refusal('invalid', `The path "${given}" leaves the upload.`);
  }
  if (path === '' || path.includes('\0'))
    throw new Refusal('invalid', `${JSON.stringify(given)} is not a file's name.`);
  return path;
}

export const fileTooLarge = (path: string) => `"${path}" is larger than ${MOST_MEGABYTES_A_FILE} MB.`;

export const totalBytes = (files: { bytes: number }[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

export function checkTotals(fileCount: number, bytes: number): void {
  if (fileCount > MOST_FILES_AN_UPLOAD) {
    throw new Refusal('tooLarge', `An upload holds up to ${MOST_FILES_AN_UPLOAD} files. Send it in parts.`);
  }
  if (bytes > MOST_GIGABYTES_AN_UPLOAD * GIGABYTE) {
    throw new Refusal('tooLarge', `An upload holds up to ${MOST_GIGABYTES_AN_UPLOAD} GB. Send it in parts.`);
  }
}

/** Leaves out litter and tidies the paths. Refuses a list that is past a limit, or that holds no instrument. */
export function keptFiles<File extends ListedFile>(given: File[]): File[] {
  const files = new Map<string, File>();
  for (const file of given) {
    const path = tidyPath(file.path);
    if (LITTER.test(path)) continue;
    if (files.has(path)) throw new Refusal('invalid', `There are two files named "${path}".`);
    if (file.bytes > MOST_MEGABYTES_A_FILE * MEGABYTE) throw new Refusal('tooLarge', fileTooLarge(path));
    files.set(path, { ...file, path });
  }
  const kept = [...files.values()];
  checkTotals(kept.length, totalBytes(kept));
  if (!kept.some(({ path }) => isSfz(path))) {
    throw new Refusal('invalid', 'There is no .sfz file in it. Choose the folder that holds one and its samples.');
  }
  return kept;
}

const naturally = new Intl.Collator('en', { numeric: true }).compare;
const depthOf = (path: string) => path.split('/').length;

/** The outermost come first, since those further in are mostly parts that others include. */
export const sfzFilesOf = (files: { path: string }[]): string[] =>
  files
    .map(({ path }) => path)
    .filter(isSfz)
    .sort((a, b) => depthOf(a) - depthOf(b) || naturally(a, b));

export const stemOf = (path: string) => path.slice(path.lastIndexOf('/') + 1).replace(/\.(sfz|zip)$/i, '');

/** A lone instrument's name, else the top folder's. */
export function titleOf(files: { path: string }[]): string {
  const [first = '', second] = sfzFilesOf(files);
  return stemOf(second === undefined ? first : (first.split('/')[0] ?? first));
}
