import { createReadStream } from 'node:fs';

/** Opens the file at the first read, so that an answer which is never read holds nothing open. */
export function fileStream(path: string, range?: { start: number; end: number }): ReadableStream<Uint8Array> {
  let chunks: AsyncIterator<Uint8Array> | undefined;
  return new ReadableStream(
    {
      async pull(stream) {
        chunks ??= createReadStream(path, range)[Symbol.asyncIterator]();
        const { done, value } = await chunks.next();
        if (done) stream.close();
        else stream.enqueue(value);
      },
      cancel: async () => void (await chunks?.return?.()),
    },
    { highWaterMark: 0 },
  );
}
