// A backup is a plain tar file, so that other tools can open it too. Its last entry lists the SHA-256 of all the others.
import { createHash } from 'node:crypto';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import tar from 'tar-stream';
import { messageOf, Refusal } from '@/platform/refusal';

const SUMS = 'SHA256SUMS';

export interface Entry {
  name: string;
  bytes: number;
  chunks: AsyncIterable<Uint8Array> | Uint8Array[];
  /** Is told the content's SHA-256 once that is written. */
  onHash?(hash: string): void;
}

export const smallEntry = (name: string, content: Uint8Array): Entry => ({
  name,
  bytes: content.length,
  chunks: [content],
});

export const damaged = (cause: string) => new Refusal('invalid', `The backup is damaged or cut short: ${cause}.`);

/** Passes an entry's chunks on, and then gives its line of the list to `note`. */
async function* summed({ name, chunks, onHash }: Entry, note: (line: string) => void): AsyncGenerator<Uint8Array> {
  const digest = createHash('sha256');
  for await (const chunk of chunks) {
    digest.update(chunk);
    yield chunk;
  }
  const hash = digest.digest('hex');
  onHash?.(hash);
  note(`${hash}  ${name}\n`);
}

/** For what is in memory already: a pipeline costs more than a small file does. */
async function packWhole(pack: tar.Pack, header: { name: string }, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const all: Uint8Array[] = [];
  for await (const chunk of chunks) all.push(chunk);
  await new Promise<void>((resolve, reject) =>
    pack.entry(header, Buffer.concat(all), (error) => (error ? reject(error) : resolve())),
  );
}

/** Holds a chunk at a time, and a line for each entry. Gives the archive's size. `output` is a chain of streams. */
export async function writeArchive(entries: AsyncIterable<Entry>, output: Writable[], signal?: AbortSignal) {
  const pack = tar.pack();
  const lines: string[] = [];
  let bytes = 0;
  async function fill() {
    for await (const entry of entries) {
      const header = { name: entry.name, size: entry.bytes, mode: 0o600 };
      const chunks = summed(entry, (line) => lines.push(line));
      // Its streams behave as Node's do, under other types.
      if (!Array.isArray(entry.chunks)) await pipeline(chunks, pack.entry(header) as unknown as Writable);
      else await packWhole(pack, header, chunks);
    }
    pack.entry({ name: SUMS, mode: 0o600 }, lines.join(''));
    pack.finalize();
  }
  async function* counted() {
    for await (const chunk of pack as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      yield chunk;
    }
  }
  const filling = fill().catch((error: Error) => pack.destroy(error));
  await pipeline([Readable.from(counted()), ...output], { signal }).finally(() => {
    pack.destroy();
    return filling;
  });
  return bytes;
}

/** What was read can be trusted only once this has ended without an error. Read each entry to its end. */
export async function* readArchive(input: Readable, signal?: AbortSignal): AsyncGenerator<Entry> {
  const extract = tar.extract();
  const flowing = pipeline(input, extract as unknown as Writable, { signal }).catch(() => {});
  const [expected, listed] = [createHash('sha256'), createHash('sha256')];
  let isWhole = false;
  async function* orDamaged<T>(source: AsyncIterable<T>): AsyncGenerator<T> {
    try {
      yield* source;
    } catch (error) {
      signal?.throwIfAborted();
      throw damaged(messageOf(error).split('.')[0]?.toLowerCase() ?? '');
    }
  }
  try {
    for await (const source of orDamaged(extract)) {
      const { name, size, type } = source.header;
      if (type !== 'file' || isWhole) throw damaged(`it holds ${JSON.stringify(name)}, which does not belong there`);
      const entry = { name, bytes: size, chunks: orDamaged(source as AsyncIterable<Uint8Array>) };
      if (name === SUMS) {
        for await (const chunk of entry.chunks) listed.update(chunk);
        if (!listed.digest().equals(expected.digest())) throw damaged('its checksums do not match');
        isWhole = true;
      } else yield { ...entry, chunks: summed(entry, (line) => expected.update(line)) };
    }
    if (!isWhole) throw damaged('its end is missing');
  } finally {
    input.destroy();
    await flowing;
  }
}
