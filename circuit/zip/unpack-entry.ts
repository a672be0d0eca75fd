import { SaveError } from '@/circuit/save/save-error';
import { crc32 } from './crc32';
import { damagedZip, type ZipEntry } from './list-zip';

const STORED = 0;
const DEFLATED = 8;
/** Deflate grows at most 1,032 times, so one slice can never give more than 17 MB. */
const SLICE_BYTES = 16_384;
const MAX_GROWTH = 1032;

/** Gives exactly the bytes that the index promised, or throws a SaveError. Check `size` before calling. */
export async function unpackEntry({ size, method, crc, packed }: ZipEntry): Promise<Uint8Array> {
  if (method !== STORED && method !== DEFLATED) {
    throw new SaveError(
      'wrongKind',
      `The zip uses compression method ${method}. Unpack it, or pack it again with the usual method, Deflate.`,
    );
  }
  const bytes = method === STORED ? packed : await inflate(packed, size);
  if (bytes.length !== size) throw wrongSize();
  if (crc32(bytes) !== crc) throw damagedZip('a file does not match its checksum');
  return bytes;
}

const wrongSize = () => damagedZip('a file does not have the size that the index gives');

async function inflate(packed: Uint8Array, size: number): Promise<Uint8Array> {
  if (size > MAX_GROWTH * packed.length) throw wrongSize();
  const bytes = new Uint8Array(size);
  let length = 0;
  const output = slicesOf(packed).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const next = () => output.read().catch(() => Promise.reject(damagedZip('a file cannot be unpacked')));
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    if (length + chunk.value.length > size) {
      await output.cancel().catch(() => undefined);
      throw wrongSize();
    }
    bytes.set(chunk.value, length);
    length += chunk.value.length;
  }
  return bytes.subarray(0, length);
}

function slicesOf(bytes: Uint8Array): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull(stream) {
      if (offset >= bytes.length) return stream.close();
      stream.enqueue(new Uint8Array(bytes.subarray(offset, offset + SLICE_BYTES)));
      offset += SLICE_BYTES;
    },
  });
}
