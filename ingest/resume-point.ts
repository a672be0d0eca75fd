import type { FileHandle } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { buckets } from './format/collections';
import { bytesOf, firstAccessLine } from './log-file';
import { type Destination, fingerprintOf, type ResumePoint } from './log-ingester';
import { type BucketHeader, HEADER, idsUnder } from './store-bucket';

/** The start of the last bucket that was stored from this plain file, so that a restart need not read all of it again. */
export async function findResumePoint(handle: FileHandle, destination: Destination): Promise<ResumePoint | undefined> {
  const first = await firstAccessLine(bytesOf(handle));
  if (typeof first !== 'string') return undefined;
  const fingerprint = fingerprintOf(first, destination.visitorKey);
  const last = await destination.attempt(async () =>
    (await buckets()).findOne<BucketHeader>(idsUnder(fingerprint), { ...HEADER, sort: { _id: -1 } }),
  );
  if (!last?.coverage.ordinal) return undefined;
  const { ordinal, resume } = last.coverage;
  // A file that only begins alike has another line there.
  const line = await firstAccessLine(bytesOf(handle, resume.byteOffset));
  if (typeof line !== 'string' || crc32(line, resume.before) !== resume.after) return undefined;
  return { fingerprint, ordinal, checksum: resume.before, byteOffset: resume.byteOffset, source: last.source };
}
