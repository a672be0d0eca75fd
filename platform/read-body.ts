import { randomUUID } from 'node:crypto';
import { open, rm, writeFile } from 'node:fs/promises';
import { dataFile } from './data-folder';
import { isRefusal, Refusal } from './refusal';

/** A request's body as it arrives, refused with `tooLarge` as soon as it passes the limit. */
export async function* bodyChunks({ headers, body }: Request, largestBytes: number, tooLarge: string) {
  if (Number(headers.get('content-length')) > largestBytes) throw new Refusal('tooLarge', tooLarge);
  let bytes = 0;
  try {
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
      bytes += chunk.length;
      if (bytes > largestBytes) throw new Refusal('tooLarge', tooLarge);
      yield chunk;
    }
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal('invalid', 'The request broke off before its end. Send it again.');
  }
}

/** Blobs are joined and sent to a thread without copying, so no step takes longer than one chunk does. */
async function blobOf(chunks: AsyncIterable<Uint8Array<ArrayBuffer>>): Promise<Blob> {
  const pieces: Blob[] = [];
  for await (const chunk of chunks) pieces.push(new Blob([chunk]));
  return new Blob(pieces);
}

export const readBody = (request: Request, largestBytes: number, tooLarge: string): Promise<Blob> =>
  blobOf(bodyChunks(request, largestBytes, tooLarge));

/** As `readBody`, but the body stays on the disk until it is whole and `admit` has resolved. */
export async function spoolBody(
  request: Request,
  largestBytes: number,
  tooLarge: string,
  admit: (bytes: number) => Promise<void>,
): Promise<Blob> {
  const path = dataFile('', `${randomUUID()}.part`);
  const file = await open(path, 'wx+');
  try {
    // An open file needs no name, and without one a crash leaves nothing behind.
    await rm(path);
    await writeFile(file, bodyChunks(request, largestBytes, tooLarge));
    await admit((await file.stat()).size);
    return await blobOf(file.createReadStream({ start: 0, highWaterMark: 2 ** 20 }));
  } finally {
    await file.close();
  }
}
