import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { fileTypeFromBuffer } from 'file-type';
import { hasErrorCode, Refusal } from '@/platform/refusal';
import { MEGABYTE } from '@/platform/sizes';
import { type Crash, findCrashes } from '@/tracker/crashes/find-crashes';
import { factsOf, type LogFacts } from '@/tracker/logs/log-facts';
import { isText, logText } from '@/tracker/logs/log-text';
import { scrubLogs } from '@/tracker/logs/scrub';
import { blankClipMetadata } from './clean-clip';
import { LARGEST_FILE_MEGABYTES, LARGEST_UPLOAD_MEGABYTES, MOST_ATTACHMENTS_A_POST } from './limits';
import type { Attachment } from './schemas';

/** A file as it was sent. One with a `save` has been opened and packed already, which the tracker cannot do. */
export interface Incoming {
  name: string;
  bytes: Uint8Array;
  save?: { opens: boolean; extension: string };
}

/** All that may be stored of a file, but that a picture is yet to be written anew as its `mediaType`. */
export interface Prepared extends LogFacts, Pick<Attachment, 'name' | 'kind' | 'mediaType'> {
  content: Uint8Array;
  crashes?: Crash[];
}

type Recognised = Omit<Prepared, 'content'> & { extension: string; content: Uint8Array | string };

const LONGEST_STEM = 100;
/** What each kind of picture is written as: itself, if every browser shows it. */
const PICTURE_FORMATS: Record<string, string> = {
  png: 'png',
  apng: 'png',
  tif: 'png',
  jpg: 'jpeg',
  avif: 'webp',
  webp: 'webp',
  gif: 'gif',
};
const CLIP_TYPES: Record<string, string> = {
  mp4: 'video/mp4',
  m4v: 'video/mp4',
  mov: 'video/mp4',
  webm: 'video/webm',
  mkv: 'video/webm',
};
const LARGEST_BYTES = LARGEST_FILE_MEGABYTES * MEGABYTE;

export const tooLarge = (what: string) =>
  new Refusal('tooLarge', `${what} is too large: the limit is ${LARGEST_FILE_MEGABYTES} MB.`);

export function checkFileCount(count: number): void {
  if (count <= MOST_ATTACHMENTS_A_POST) return;
  throw new Refusal(
    'tooLarge',
    `These are ${count.toLocaleString('en')} files, and the limit is ${MOST_ATTACHMENTS_A_POST}. Choose those that matter.`,
  );
}

export function checkUploadBytes(contents: { length: number }[]): void {
  if (contents.reduce((sum, { length }) => sum + length, 0) <= LARGEST_UPLOAD_MEGABYTES * MEGABYTE) return;
  throw new Refusal('tooLarge', `The files unpack to more than ${LARGEST_UPLOAD_MEGABYTES} MB. Send them one by one.`);
}

/** Without folders, control and direction characters, or what a file system refuses. */
export function plainName(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).slice(-300);
  return name.toWellFormed().replace(/[\p{Cc}\p{Cf}<>"|?*]/gu, '');
}

async function gunzipped(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  return promisify(gunzip)(bytes, { maxOutputLength: LARGEST_BYTES }).catch((error: unknown) => {
    if (hasErrorCode(error, 'ERR_BUFFER_TOO_LARGE')) throw tooLarge(`What ${name} unpacks to`);
    throw new Refusal('invalid', `${name} is a damaged gzip file. Attach the log itself.`);
  });
}

/** Goes by the content alone. What cannot be cleared of personal data is refused. */
async function recognise({ name: path, bytes, save }: Incoming, mayUnpack = true): Promise<Recognised> {
  const name = plainName(path);
  if (bytes.length === 0) throw new Refusal('invalid', `${name} is empty.`);
  if (bytes.length > LARGEST_BYTES) throw tooLarge(name);
  if (save) {
    const kind = save.opens ? 'board' : 'save';
    return { name, kind, mediaType: 'application/octet-stream', extension: save.extension, content: bytes };
  }
  const type = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext ?? '';
  // Some signatures are two or three letters, with which a log may well begin. A repetitive log packs to few control bytes.
  if (isText(bytes) && type !== 'pdf' && type !== 'gz') {
    const extension = /\.(txt|json|jecs|succ|cs|csv|md)$/i.exec(name)?.[1] ?? 'log';
    return { name, kind: 'log', mediaType: 'text/plain; charset=utf-8', extension, content: logText(bytes) };
  }
  if (type === 'gz' && mayUnpack) {
    return recognise({ name: name.replace(/\.gz$/i, ''), bytes: await gunzipped(name, bytes) }, false);
  }
  const format = PICTURE_FORMATS[type];
  if (format) {
    const extension = format.replace('jpeg', 'jpg');
    return { name, kind: 'picture', mediaType: `image/${format}`, extension, content: bytes };
  }
  const mediaType = CLIP_TYPES[type];
  if (mediaType) {
    const content = mediaType === 'video/mp4' ? blankClipMetadata(bytes) : bytes;
    return { name, kind: 'clip', mediaType, extension: type, content };
  }
  throw new Refusal(
    'invalid',
    `${name} is ${type ? `a .${type} file` : 'of an unknown kind'}, which cannot be cleared of personal data. Attach a picture (PNG, JPEG, WebP, GIF), a clip (MP4, MOV, WebM, MKV), a log or a save, as it is or in a zip.`,
  );
}

/** The ending is that of the content, so that no download passes for a page or a program. */
function fileName(scrubbed: string, extension: string): string {
  const stem = scrubbed
    .replace(/\.(?:[a-z][a-z\d]{0,3}|logicworld|partialworld|lwsubassembly|bench)$/i, '')
    .replaceAll(':', '-')
    .replace(/^[. ]+/, '');
  return `${[...stem].slice(0, LONGEST_STEM).join('').trim() || 'file'}.${extension}`;
}

/** Removes what is personal from files that came together, names included, and reads what their logs tell. */
export async function prepareFiles(files: Incoming[]): Promise<Prepared[]> {
  checkFileCount(files.length);
  const recognised: Recognised[] = [];
  for (const file of files) {
    recognised.push(await recognise(file));
    checkUploadBytes(recognised.map(({ content }) => content));
  }
  const texts = scrubLogs(
    recognised.flatMap(({ name, content }) => [name, typeof content === 'string' ? content : '']),
  );
  const prepared: Prepared[] = [];
  for (const [index, { extension, content, ...file }] of recognised.entries()) {
    const [name = '', log = ''] = texts.slice(2 * index);
    const stored =
      typeof content === 'string'
        ? { content: new TextEncoder().encode(log), ...factsOf(log), crashes: findCrashes(log) }
        : { content };
    prepared.push({ ...file, ...stored, name: fileName(name, extension) });
  }
  return prepared;
}
