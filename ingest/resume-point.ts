import type { FileHandle } from 'node:fs/promises';
import { buckets } from './format/collections';
import { bytesOf, firstAccessLine } from './log-file';
import { type Destination, fingerprintOf, type ResumePoint } from './log-ingester';
import { unpackMarks } from './marks';
import { HEADER, idsUnder } from './store-bucket';

/** The start of the last bucket that was stored from this plain file, so that a restart need not read all of it again. */
export async function findResumePoint(handle: FileHandle, destination: Destination): Promise<ResumePoint | undefined> {
  const first = await firstAccessLine(bytesOf(handle));
  if ('skipped' in first) return undefined;
  const fingerprint = fingerprintOf(first.text);
  return destination.attempt(async () => {
    const collection = await buckets();
    const last = await collection.findOne(idsUnder(fingerprint), { ...HEADER, sort: { _id: -1 } });
    if (!last?.coverage.ordinal) return undefined;
    const { ordinal, byteOffset, marks } = last.coverage;
    // A file that only begins alike has another line there.
    const line = await firstAccessLine(bytesOf(handle, byteOffset));
    if ('skipped' in line || line.mark !== unpackMarks(marks)[0]) return undefined;
    const passed = await collection.distinct('_id', { _id: { ...idsUnder(fingerprint)._id, $lt: last._id } });
    return { fingerprint, ordinal, byteOffset, source: last.source, passed: new Set(passed) };
  });
}
