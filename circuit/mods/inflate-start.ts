import { Inflate } from 'fflate';

/** Deflate expands at most a thousandfold, so a slice gives a megabyte at most. */
const SLICE_BYTES = 1024;

/**
 * The first `byteCount` bytes of a Deflate stream, padded with zeros. Mods flush such a stream without ending it, and
 * take damaged data for empty memory.
 */
export function inflateStart(deflated: Uint8Array, byteCount: number): Uint8Array {
  const bytes = new Uint8Array(byteCount);
  let length = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk.subarray(0, byteCount - length), length);
    length = Math.min(byteCount, length + chunk.length);
  });
  try {
    for (let at = 0; at < deflated.length && length < byteCount; at += SLICE_BYTES) {
      stream.push(deflated.subarray(at, at + SLICE_BYTES));
    }
  } catch {
    bytes.fill(0);
  }
  return bytes;
}
