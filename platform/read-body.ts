import { Refusal } from './refusal';

/**
 * A request's body, refused with `tooLarge` as soon as it passes the limit. Blobs are joined and sent to a thread
 * without copying, so no step here takes longer than one chunk does.
 */
export async function readBody({ headers, body }: Request, largestBytes: number, tooLarge: string): Promise<Blob> {
  if (Number(headers.get('content-length')) > largestBytes) throw new Refusal('tooLarge', tooLarge);
  const pieces: Blob[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
    bytes += chunk.length;
    if (bytes > largestBytes) throw new Refusal('tooLarge', tooLarge);
    pieces.push(new Blob([chunk]));
  }
  return new Blob(pieces);
}
