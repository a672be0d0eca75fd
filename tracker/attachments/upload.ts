import { randomUUID } from 'node:crypto';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { storeFile } from '@/platform/file-store';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { turns } from '@/platform/turns';
import { MOST_ATTACHMENTS_A_POST, MOST_GIGABYTES_AN_ACCOUNT } from './limits';
import { type Incoming, type Prepared, prepareFiles } from './prepare';
import { shownTo } from './read';
import type { Attachment } from './schemas';
import { inTurn, releaseFiles } from './stored-files';

const uploads = rateLimit('attachment uploads', 200, 10);

export function checkFileCount(count: number): void {
  if (count <= MOST_ATTACHMENTS_A_POST) return;
  throw new Refusal(
    'tooLarge',
    `These are ${count.toLocaleString('en')} files, and the limit is ${MOST_ATTACHMENTS_A_POST}. Choose those that matter.`,
  );
}

async function checkRoom(uploaderId: string, files: Prepared[]): Promise<void> {
  const { _sum } = await database().attachment.aggregate({ where: { uploaderId }, _sum: { bytes: true } });
  const total = files.reduce((sum, { content }) => sum + content.length, _sum.bytes ?? 0);
  if (total <= MOST_GIGABYTES_AN_ACCOUNT * 2 ** 30) return;
  throw new Refusal(
    'tooLarge',
    `An account holds up to ${MOST_GIGABYTES_AN_ACCOUNT} GB of attachments. Delete some to make room.`,
  );
}

/** Stores all the files and their records, or none. */
async function store(uploaderId: string, files: Prepared[]) {
  await checkRoom(uploaderId, files);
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
 * Stores files for a ticket or comment that is yet to be sent. `readFiles` is called only for a viewer who may upload,
 * and for one of an account's uploads at a time, as each can take hundreds of megabytes.
 */
export async function uploadAttachments(viewer: Viewer, readFiles: () => Promise<Incoming[]>): Promise<Attachment[]> {
  const member = requireRole(viewer, 'tester');
  uploads.take(member.id);
  return turns(`attachments of ${member.id}`)(async () => {
    const incoming = await readFiles();
    checkFileCount(incoming.length);
    const files = await prepareFiles(incoming);
    const rows = await inTurn(() => store(member.id, files));
    return rows.map((row) => shownTo(member, row));
  });
}
