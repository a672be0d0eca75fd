import { type FileHandle, open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { hasErrorCode, messageOf, Refusal } from '@/platform/refusal';
import { type LineCounts, LogScanner } from './lines/log-scanner';
import { type AccessLine, REJECTIONS } from './lines/logged-request';

/** Small, so that MongoDB's answers are attended to between chunks and it works while we do. */
export const CHUNK_BYTES = 256 * 1024;

export const isGzip = (head: Buffer) => head[0] === 0x1f && head[1] === 0x8b;

/** Opens a log, or refuses with the cause. */
export async function openLog(path: string): Promise<FileHandle> {
  let handle: FileHandle;
  try {
    handle = await open(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) throw new Refusal('notFound', `${path} does not exist.`);
    const cause = hasErrorCode(error, 'EACCES') ? 'this user has no permission' : messageOf(error);
    throw new Refusal('invalid', `${path} cannot be read: ${cause}.`);
  }
  if (!(await handle.stat()).isDirectory()) return handle;
  await handle.close();
  throw new Refusal('invalid', `${path} is a folder. Name the log files in it.`);
}

export async function withLog<T>(path: string, use: (handle: FileHandle) => Promise<T>): Promise<T> {
  const handle = await openLog(path);
  return use(handle).finally(() => handle.close());
}

export async function readAt(handle: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

/** The file's bytes as they lie on disk. The next chunk is read while the caller works on this one, which it must not keep. */
export async function* bytesOf(handle: FileHandle, position = 0): AsyncGenerator<Buffer> {
  // A new buffer for each chunk would set off a full garbage collection every few dozen megabytes.
  let [current, spare] = [Buffer.allocUnsafe(CHUNK_BYTES), Buffer.allocUnsafe(CHUNK_BYTES)];
  for (let { bytesRead } = await handle.read({ buffer: current, position }); bytesRead > 0; ) {
    position += bytesRead;
    const next = handle.read({ buffer: spare, position });
    next.catch(() => {});
    yield current.subarray(0, bytesRead);
    ({ bytesRead } = await next);
    [current, spare] = [spare, current];
  }
}

async function* copiesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(chunk);
}

/** The log's bytes, unpacked if it is gzipped. */
export async function* contentOf(handle: FileHandle, name: string): AsyncGenerator<Buffer> {
  if (!isGzip(await readAt(handle, 0, 2))) return yield* bytesOf(handle);
  try {
    yield* pipeline(copiesOf(bytesOf(handle)), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    const cause = hasErrorCode(error, 'Z_BUF_ERROR') ? 'cut short' : `damaged (${messageOf(error)})`;
    throw new Refusal('invalid', `${name} is a gzip file that is ${cause}.`);
  }
}

/** Reads up to the first request, and gives its line. Without one, gives what the lines were instead. */
export async function firstAccessLine(
  chunks: AsyncIterable<Buffer>,
): Promise<Pick<AccessLine, 'text' | 'mark'> | LineCounts> {
  let first: Pick<AccessLine, 'text' | 'mark'> | undefined;
  const scanner = new LogScanner({
    onRequest(line) {
      first ??= { text: line.text, mark: line.mark };
    },
  });
  for await (const chunk of chunks) {
    scanner.push(chunk);
    if (first) return first;
  }
  scanner.end();
  return first ?? scanner.counts;
}

export const lacksOnlyTimes = ({ rejections }: LineCounts) => rejections.has('noTime') || rejections.has('badTime');

/** Refuses input that gave no request, unless it is empty or is an access log whose lines lack only their times. */
export function refuseWrongKind(name: string, counts: LineCounts): void {
  const { skipped, rejections } = counts;
  if (skipped + rejections.size === 0 || lacksOnlyTimes(counts)) return;
  const flaws = [...rejections].map(([reason, { firstLine }]) => ` Line ${firstLine} is ${REJECTIONS[reason]}.`);
  throw new Refusal(
    'invalid',
    `${name} is not a Traefik access log: no line is a request in the json, common or genericCLF format.` +
      (flaws.join('') || " It must be UTF-8 text, plain or gzipped, written by Traefik's accessLog."),
  );
}

/** Finds whatever would make us refuse a file, before any of it is stored. */
export async function checkLog(handle: FileHandle, name: string): Promise<void> {
  // Only its end tells whether a gzip file is whole.
  if (isGzip(await readAt(handle, 0, 2))) for await (const _chunk of contentOf(handle, name));
  const first = await firstAccessLine(contentOf(handle, name));
  if ('skipped' in first) refuseWrongKind(name, first);
}
