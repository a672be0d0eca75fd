import { type FileHandle, open } from 'node:fs/promises';
import { Reader } from '@zip.js/zip.js';
import type { z } from 'zod';
import { checkRoom, withinQuota } from '@/accounts/storage';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { randomId } from '@/gallery/random-id';
import { LONGEST_TITLE } from '@/gallery/vocabulary';
import { database } from '@/platform/database/client';
import { createAll } from '@/platform/database/create-all';
import { type DraftFile, draftFile } from '@/platform/file-store';
import { folded, parseQuery } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { bodyChunks } from '@/platform/read-body';
import { Refusal } from '@/platform/refusal';
import { GIGABYTE, MEGABYTE } from '@/platform/sizes';
import { turns } from '@/platform/turns';
import { titleOf, totalBytes } from './file-list';
import { MOST_GIGABYTES_AN_UPLOAD, MOST_UPLOADS_AN_ACCOUNT } from './limits';
import { openZip, type ZippedFile } from './open-zip';
import { getUpload } from './read-uploads';
import { newUpload, type Upload, zipQuery } from './schemas';
import { fileRow, inTurn, keepFiles } from './stored-files';

const FORMAT_VERSION = 1;
const FILES_AT_ONCE = 8;
const LARGEST_ZIP_BYTES = MOST_GIGABYTES_AN_UPLOAD * GIGABYTE;
/** Only a zip's directory is read in one piece. */
const LARGEST_READ_BYTES = 64 * MEGABYTE;

const uploads = rateLimit('instrument uploads', 300, 10);

function record(owner: Member, fields: z.output<typeof newUpload>, drafts: Map<string, DraftFile>): Promise<Upload> {
  return inTurn(async () => {
    if ((await database().instrumentUpload.count({ where: { ownerId: owner.id } })) >= MOST_UPLOADS_AN_ACCOUNT) {
      throw new Refusal('tooLarge', `An account holds up to ${MOST_UPLOADS_AN_ACCOUNT} uploads. Delete some first.`);
    }
    const files = [...drafts].map(([path, draft]) => fileRow(path, draft));
    const bytes = totalBytes(files);
    const data = {
      ...fields,
      id: randomId(),
      formatVersion: FORMAT_VERSION,
      ownerId: owner.id,
      searchText: folded(fields.title, fields.credit),
      bytes,
      fileCount: files.length,
    };
    const write = () =>
      database().$transaction(async (transaction) => {
        await transaction.instrumentUpload.create({ data });
        await createAll(
          transaction.instrumentFile,
          files.map((file) => ({ uploadId: data.id, ...file })),
        );
      });
    await withinQuota(owner.id, bytes, () => keepFiles([...drafts.values()], write));
    return getUpload(owner, data.id);
  });
}

/** An upload with no files yet, for `putFile` to fill. */
export async function createUpload(viewer: Viewer, input: unknown): Promise<Upload> {
  const owner = requireRole(viewer, 'tester');
  uploads.take(owner.id);
  return record(owner, parseInput(newUpload, input), new Map());
}

class DiskReader extends Reader<FileHandle> {
  constructor(
    private readonly handle: FileHandle,
    bytes: number,
  ) {
    super(handle);
    this.size = bytes;
  }

  override async readUint8Array(position: number, length: number): Promise<Uint8Array> {
    const wanted = Math.max(0, Math.min(length, this.size - position));
    if (wanted > LARGEST_READ_BYTES) throw new Refusal('tooLarge', "The zip's list of files is too long.");
    const { buffer, bytesRead } = await this.handle.read(new Uint8Array(wanted), 0, wanted, position);
    return buffer.subarray(0, bytesRead);
  }
}

/** A few at once, as each waits for the disk. None is still being written when this fails. */
async function unpackInto(drafts: Map<string, DraftFile>, files: ZippedFile[]): Promise<void> {
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    const writes = files.slice(start, start + FILES_AT_ONCE).map(async ({ path, unpack }) => {
      drafts.set(path, await draftFile(unpack(), 'instruments'));
    });
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }
}

/** The request's body is the zip. It goes to disk, and is unpacked from there a chunk at a time. */
export async function uploadZip(viewer: Viewer, request: Request): Promise<Upload> {
  const owner = requireRole(viewer, 'tester');
  uploads.take(owner.id);
  const given = parseQuery(zipQuery, new URL(request.url).searchParams);
  const tooLarge = `The zip is larger than ${MOST_GIGABYTES_AN_UPLOAD} GB.`;
  // One at a time, so that an account cannot fill the disk with zips that do not count as stored yet.
  return turns(`instrument zips of ${owner.id}`)(async () => {
    await checkRoom(owner.id, Math.min(Number(request.headers.get('content-length')), LARGEST_ZIP_BYTES));
    const zip = await draftFile(bodyChunks(request, LARGEST_ZIP_BYTES, tooLarge), 'instruments');
    const drafts = new Map<string, DraftFile>();
    let handle: FileHandle | undefined;
    try {
      handle = await open(zip.path);
      const files = await openZip(new DiskReader(handle, zip.bytes));
      const title = given.title ?? titleOf(files).slice(0, LONGEST_TITLE);
      const fields = parseInput(newUpload, { ...given, title });
      await checkRoom(owner.id, totalBytes(files));
      await unpackInto(drafts, files);
      return await record(owner, fields, drafts);
    } finally {
      await handle?.close();
      for (const draft of [zip, ...drafts.values()]) await draft.discard();
    }
  });
}
