import type { Member } from '@/accounts/viewer';
import type { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';
import { DAYS_KEPT_UNCLAIMED, MOST_ATTACHMENTS_A_POST } from './limits';

/** A ticket's own text, or one of its comments. */
export interface Post {
  ticketNumber: number;
  commentId?: number | null;
}

/** Attaches the member's own uploads, with their crashes, to a post. Gives the game's versions that the logs name. */
export async function claimAttachments(
  transaction: Prisma.TransactionClient,
  member: Member,
  ids: readonly string[],
  { ticketNumber, commentId }: Post,
): Promise<{ versions: string[] }> {
  if (ids.length === 0) return { versions: [] };
  const post = { ticketNumber, commentId: commentId ?? null };
  const wanted = [...new Set(ids)];
  const where = { id: { in: wanted }, uploaderId: member.id, OR: [{ ticketNumber: null }, post] };
  const found = await transaction.attachment.findMany({ where, select: { version: true, private: true } });
  if (found.length < wanted.length) {
    throw new Refusal(
      'invalid',
      `A file is not one of your waiting uploads. Each is attached once, within ${DAYS_KEPT_UNCLAIMED} days. Add it again.`,
    );
  }
  await transaction.attachment.updateMany({ where, data: post });
  if ((await transaction.attachment.count({ where: post })) > MOST_ATTACHMENTS_A_POST) {
    throw new Refusal('invalid', `A ticket or comment takes up to ${MOST_ATTACHMENTS_A_POST} files.`);
  }
  await transaction.ticketCrash.updateMany({ where: { attachmentId: { in: wanted } }, data: post });
  return { versions: [...new Set(found.flatMap((file) => (file.version && !file.private ? [file.version] : [])))] };
}
