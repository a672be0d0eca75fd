import { Refusal } from './refusal';

/** A request's body as it arrives, refused with `tooLarge` as soon as it passes the limit. */
export async function* bodyChunks({ headers, body }: Request, largestBytes: number, tooLarge: string) {
  if (Number(headers.get('content-length')) > largestBytes) throw new Refusal('tooLarge', tooLarge);
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array<ArrayBuffer>>) {
    bytes += chunk.length;
    if (bytes > largestBytes) throw new Refusal('tooLarge', tooLarge);
    yield chunk;
  }
}

/** The whole body. Blobs are joined and sent to a thread without copying, so no step takes longer than one chunk does. */
export async function readBody(request: Request, largestBytes: number, tooLarge: string): Promise<Blob> {
  const pieces: Blob[] = [];
  for await (const chunk of bodyChunks(request, largestBytes, tooLarge)) pieces.push(new Blob([chunk]));
  return new Blob(pieces);
}
