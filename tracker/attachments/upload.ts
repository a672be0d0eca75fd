import { randomUUID } from 'node:crypto';
import { withinQuota } from '@/accounts/storage';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { storeFile } from '@/platform/file-store';
import { rateLimit } from '@/platform/rate-limit';
import { slots } from '@/platform/slots';
import { cleanPicture } from './clean-picture';
import { checkUploadBytes, type Prepared } from './prepare';
import { shownTo } from './read';
import type { Attachment } from './schemas';
import { inTurn, releaseFiles } from './stored-files';

const uploads = rateLimit('attachment uploads', 200, 10);
const unpacked = slots('unpacked attachments', 4);

/** Stores all the files and their records, or none. */
async function store(uploaderId: string, files: Prepared[]) {
  const records = [];
  try {
    for (const { content, crashes = [], ...file } of files) {
      const fileHash = await storeFile(content, 'attachments');
      const create = crashes.map((crash) => ({ ...crash, version: file.version }));
      records.push({ ...file, id: randomUUID(), uploaderId, fileHash, bytes: content.length, crashes: { create } });
    }
    return await database().$transaction(records.map((data) => database().attachment.create({ data })));
  } catch (error) {
    await releaseFiles(records.map(({ fileHash }) => fileHash));
    throw error;
  }
}

/**
 * Stores files for a ticket or comment that is yet to be sent. `prepare` is called only for a viewer who may upload,
 * and for a few uploads at a time, as each can unpack to hundreds of megabytes.
 */
export async function uploadAttachments(viewer: Viewer, prepare: () => Promise<Prepared[]>): Promise<Attachment[]> {
  const member = requireRole(viewer, 'tester');
  uploads.take(member.id);
  return unpacked.run(async () => {
    const files = await prepare();
    for (const file of files) {
      if (file.kind === 'picture') Object.assign(file, await cleanPicture(file));
      checkUploadBytes(files.map(({ content }) => content));
    }
    const bytes = files.reduce((sum, { content }) => sum + content.length, 0);
    const rows = await inTurn(() => withinQuota(member.id, bytes, () => store(member.id, files)));
    return rows.map((row) => shownTo(member, row));
  });
}
