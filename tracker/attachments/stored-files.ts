import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { deleteStoredFile } from '@/platform/file-store';
import { turns } from '@/platform/turns';

/** Equal uploads share a stored file, so a deletion could otherwise remove one that is stored and not yet recorded. */
export const inTurn = turns('attachment writes');

/** Deletes those of the files that no attachment has. Call it in turn. */
export async function releaseFiles(hashes: string[]): Promise<void> {
  for (const fileHash of new Set(hashes)) {
    const holder = await database().attachment.findFirst({ where: { fileHash }, select: { id: true } });
    if (!holder) await deleteStoredFile(fileHash, 'attachments');
  }
}

export function removeAttachments(where: Prisma.AttachmentWhereInput): Promise<void> {
  return inTurn(async () => {
    const found = await database().attachment.findMany({ where, select: { fileHash: true } });
    if (found.length === 0) return;
    await database().attachment.deleteMany({ where });
    await releaseFiles(found.map(({ fileHash }) => fileHash));
  });
}
