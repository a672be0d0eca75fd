// Runs in the browser and on the server. Only the zip's directory is held in memory.
import { BlobReader, type FileEntry, type Reader, ZipReader } from '@zip.js/zip.js';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';
import { checkTotals, keptFiles, type ListedFile, totalBytes } from './file-list';
import { MOST_ZIP_RATIO, ZIP_RATIO_FLOOR_BYTES } from './limits';

export interface ZippedFile extends ListedFile {
  /** Fails as soon as the file outgrows its stated size, and at the end if its checksum is wrong. */
  unpack(): AsyncGenerator<Uint8Array<ArrayBuffer>>;
}

/** A zip made on macOS lists a shadow of each file, and every folder. */
const ENTRIES_A_FILE = 4;

async function* unpack(entry: FileEntry) {
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array<ArrayBuffer>>({
    start(stream) {
      fail = (error) => stream.error(error);
    },
  });
  const unpacking = entry.getData(writable, { checkCrc32: true });
  unpacking.catch((error: unknown) => fail(error));
  const chunks = readable.getReader();
  try {
    for (let next = await chunks.read(); !next.done; next = await chunks.read()) yield next.value;
    await unpacking;
  } catch (error) {
    throw new Refusal('invalid', `"${entry.filename}" cannot be unpacked: ${messageOf(error)}.`);
  } finally {
    chunks.cancel().catch(() => {});
  }
}

async function listEntries(source: Reader<unknown>): Promise<ZippedFile[]> {
  // Paths are checked by `keptFiles`, as a folder's are.
  const zip = new ZipReader(source, { useWebWorkers: false, filenameValidation: 'tolerant' });
  const files: ZippedFile[] = [];
  let entries = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    checkTotals(++entries / ENTRIES_A_FILE, 0);
    // Windows PowerShell ends a folder's name with a backslash.
    if (entry.directory || entry.symlink || entry.filename.endsWith('\\')) continue;
    if (entry.encrypted) throw new Refusal('invalid', 'The zip has a password. Unpack it and choose the folder.');
    files.push({ path: entry.filename, bytes: entry.uncompressedSize, unpack: () => unpack(entry) });
  }
  return files;
}

export async function openZip(source: Reader<unknown>): Promise<ZippedFile[]> {
  const entries = await listEntries(source).catch((error: unknown) => {
    throw isRefusal(error) ? error : new Refusal('invalid', `It is not a zip, or it is damaged: ${messageOf(error)}.`);
  });
  const files = keptFiles(entries);
  if (totalBytes(files) > Math.max(ZIP_RATIO_FLOOR_BYTES, source.size * MOST_ZIP_RATIO)) {
    throw new Refusal('tooLarge', `The zip unpacks to over ${MOST_ZIP_RATIO} times its size, which recordings do not.`);
  }
  return files;
}

export const openZipBlob = (zip: Blob) => openZip(new BlobReader(zip));
