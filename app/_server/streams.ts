// Bodies that are made only as fast as the caller reads them, so that one which is never read holds nothing open.
import { createReadStream } from 'node:fs';
import { ReadableStream as NodeStream } from 'node:stream/web';

/** It is the global class, whose type lacks `from`. */
const bodyOf = (chunks: () => AsyncGenerator<Uint8Array>) => NodeStream.from(chunks()) as ReadableStream<Uint8Array>;

export const fileStream = (path: string, range?: { start: number; end: number }) =>
  bodyOf(async function* () {
    yield* createReadStream(path, range);
  });

export const streamOf = (pieces: AsyncGenerator<string>) =>
  bodyOf(async function* () {
    for await (const piece of pieces) yield Buffer.from(piece);
  });
