import { ByteReader } from '@/circuit/save/byte-reader';
import { checkSize, MEGABYTE } from '@/circuit/save/limits';
import { SaveError } from '@/circuit/save/save-error';

/** A world with every stock palette has about 100 files. */
export const ZIP_LIMITS = { entries: 20_000, unpackedBytes: 1024 * MEGABYTE } as const;

/** What the zip's index claims about a file. `unpackEntry` holds it to that. */
export interface ZipEntry {
  path: string;
  size: number;
  method: number;
  crc: number;
  packed: Uint8Array;
}

const SIGNATURE = { file: 0x04034b50, indexEntry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator: 0x07064b50 };
const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const MAX_COMMENT_BYTES = 0xffff;
const ENCRYPTED_FLAG = 1;
const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffffffff;

/** Goes by either end: a cut zip has lost its index, and the last piece of a split one has no header. */
export function isZip(bytes: Uint8Array): boolean {
  const isRecord = (at: number) => bytes[at] === 0x50 && bytes[at + 1] === 0x4b && (bytes[at + 2] ?? 0) < 8;
  return isRecord(0) || (isRecord(bytes.length - END_BYTES) && bytes.at(-1) === 0);
}

export function damagedZip(cause: string): SaveError {
  return new SaveError('damaged', `The zip is damaged: ${cause}.`);
}

/** Reads a zip's index and checks it against the limits, unpacking nothing. Throws a SaveError. */
export function listZip(bytes: Uint8Array): ZipEntry[] {
  try {
    const { count, start } = findIndex(bytes);
    if (count > ZIP_LIMITS.entries) {
      const [found, limit] = [count, ZIP_LIMITS.entries].map((value) => value.toLocaleString('en'));
      throw new SaveError('tooLarge', `The zip is too large: it has ${found} entries, and the limit is ${limit}.`);
    }
    const index = readerAt(bytes, start);
    const entries = Array.from({ length: count }, () => readEntry(index));
    const total = (sizeOf: (entry: ZipEntry) => number) => entries.reduce((sum, entry) => sum + sizeOf(entry), 0);
    const unpackedBytes = total(({ size }) => size);
    checkSize('The unpacked zip', unpackedBytes, ZIP_LIMITS.unpackedBytes);
    // Entries that share their bytes would multiply the work of unpacking.
    if (total(({ packed }) => packed.length) > bytes.length) throw damagedZip('its entries overlap');
    return entries;
  } catch (error) {
    throw error instanceof RangeError ? damagedZip('its index points past the end of the file') : error;
  }
}

function readerAt(bytes: Uint8Array, offset: number): ByteReader {
  const reader = new ByteReader(bytes);
  reader.skip(offset);
  return reader;
}

function expectSignature(reader: ByteReader, signature: number): void {
  if (reader.u32() !== signature) throw damagedZip('its index does not match its contents');
}

const u64 = (reader: ByteReader) => reader.u32() + reader.u32() * 2 ** 32;

function findIndex(bytes: Uint8Array): { count: number; start: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const earliest = Math.max(0, bytes.length - END_BYTES - MAX_COMMENT_BYTES);
  let end = bytes.length - END_BYTES;
  while (end >= earliest && view.getUint32(end, true) !== SIGNATURE.end) end--;
  if (end < earliest) {
    throw new SaveError(
      'cutShort',
      'The zip is cut short: the index at its end is missing. Copy or download it again.',
    );
  }
  if (end >= LOCATOR_BYTES && view.getUint32(end - LOCATOR_BYTES, true) === SIGNATURE.locator) {
    const end64 = readerAt(bytes, u64(readerAt(bytes, end - 12)));
    expectSignature(end64, SIGNATURE.end64);
    end64.skip(28);
    const count = u64(end64);
    end64.skip(8);
    return { count, start: u64(end64) };
  }
  if (view.getUint16(end + 4, true) !== 0) {
    throw new SaveError('wrongKind', 'The zip is one piece of a split archive. Pack the folder as a single zip.');
  }
  return { count: view.getUint16(end + 10, true), start: view.getUint32(end + 16, true) };
}

function readEntry(index: ByteReader): ZipEntry {
  expectSignature(index, SIGNATURE.indexEntry);
  index.skip(4);
  if (index.u16() & ENCRYPTED_FLAG) {
    throw new SaveError('wrongKind', 'The zip is encrypted. Unpack it, or pack it again without a password.');
  }
  const method = index.u16();
  index.skip(4);
  const [crc, packedSize32, size32] = [index.u32(), index.u32(), index.u32()];
  const [pathBytes, extraBytes, commentBytes] = [index.u16(), index.u16(), index.u16()];
  index.skip(8);
  const offset32 = index.u32();
  const path = index.text(pathBytes);
  const wide = findZip64Field(new ByteReader(index.take(extraBytes)));
  index.skip(commentBytes);
  const widen = (value: number) => (wide && value === SEE_ZIP64_FIELD ? u64(wide) : value);
  const [size, packedSize, offset] = [widen(size32), widen(packedSize32), widen(offset32)];

  const file = readerAt(index.bytes, offset);
  expectSignature(file, SIGNATURE.file);
  file.skip(22);
  file.skip(file.u16() + file.u16());
  return { path, size, method, crc, packed: file.take(packedSize) };
}

function findZip64Field(extra: ByteReader): ByteReader | undefined {
  while (extra.remaining >= 4) {
    const id = extra.u16();
    const field = extra.take(Math.min(extra.u16(), extra.remaining));
    if (id === ZIP64_FIELD) return new ByteReader(field);
  }
  return undefined;
}
