import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { TextReader, ZipWriter } from '@zip.js/zip.js';
import { audit } from '@/accounts/audit';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { rateLimit } from '@/platform/rate-limit';
import { hasErrorCode } from '@/platform/refusal';
import { ownFiles } from './own-records';

type Zip = ZipWriter<unknown>;

const downloads = rateLimit('exports of your data', 10, 60);

const webStream = (source: Readable) => Readable.toWeb(source) as ReadableStream<Uint8Array>;
const jsonReader = (value: unknown) => new TextReader(`${JSON.stringify(value, null, 2)}\n`);

async function* jsonArray(items: AsyncIterable<unknown>): AsyncGenerator<Buffer> {
  let separator = '';
  yield Buffer.from('[');
  for await (const item of items) {
    yield Buffer.from(`${separator}\n${JSON.stringify(item)}`);
    separator = ',';
  }
  yield Buffer.from('\n]\n');
}

/** False if the file is gone, as when it was deleted during the export. */
async function addStoredFile(zip: Zip, name: string, diskPath: string): Promise<boolean> {
  const file = await open(diskPath).catch((error: unknown) => {
    if (!hasErrorCode(error, 'ENOENT')) throw error;
  });
  if (!file) return false;
  try {
    const source = { size: (await file.stat()).size, readable: webStream(file.createReadStream({ autoClose: false })) };
    // Pictures and samples hardly shrink, and gigabytes of them would keep a core busy.
    await zip.add(name, source, { level: 0 });
  } finally {
    await file.close();
  }
  return true;
}

async function writeZip(member: Member, destination: WritableStream<Uint8Array>): Promise<void> {
  const zip = new ZipWriter(destination, { useWebWorkers: false });
  const missing: string[] = [];
  for await (const file of ownFiles(member)) {
    if ('json' in file) await zip.add(file.name, jsonReader(file.json));
    else if ('list' in file) await zip.add(file.name, webStream(Readable.from(jsonArray(file.list))));
    else if (!(await addStoredFile(zip, file.name, file.diskPath))) missing.push(file.name);
  }
  if (missing.length > 0) await zip.add('missing-files.json', jsonReader(missing));
  await zip.close();
}

/** A zip that is made only as fast as it is read. A failure breaks the stream, so a cut file cannot pass for whole. */
export async function exportOwnData(viewer: Viewer): Promise<ReadableStream<Uint8Array>> {
  const member = requireRole(viewer, 'tester');
  downloads.take(member.id);
  await audit(database(), member, 'account.exported', { personId: member.id });
  let fail: (error: unknown) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(stream) {
      fail = (error) => stream.error(error);
    },
  });
  writeZip(member, writable).catch((error: unknown) => fail(error));
  return readable;
}
