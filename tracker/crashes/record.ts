import type { Prisma } from '@/platform/database/generated/client';
import type { Post } from '@/tracker/attachments/claim';
import { factsOf } from '@/tracker/logs/log-facts';
import { findCrashes } from './find-crashes';

/**
 * Records the crashes in a ticket's or comment's text, in place of those of its earlier text. Call it after
 * `claimAttachments`: the `version` that the reporter gave also goes to the crashes of logs that name none.
 */
export async function recordCrashes(
  transaction: Prisma.TransactionClient,
  { ticketNumber, commentId }: Post,
  text: string,
  version?: string | null,
): Promise<void> {
  const post = { ticketNumber, commentId: commentId ?? null };
  const earlier = await transaction.ticketCrash.findMany({ where: post });
  const ofText = earlier.filter(({ attachmentId }) => attachmentId === null);
  if (ofText.length > 0) await transaction.ticketCrash.deleteMany({ where: { ...post, attachmentId: null } });
  const named = factsOf(text).version;
  if ((version ?? named) && earlier.length > ofText.length) {
    await transaction.ticketCrash.updateMany({
      where: { ...post, version: null },
      data: { version: version ?? named },
    });
  }

  const crashes = findCrashes(text);
  if (crashes.length === 0) return;
  const seen = { version: named ?? ofText[0]?.version ?? version, createdAt: ofText[0]?.createdAt };
  await transaction.ticketCrash.createMany({ data: crashes.map((crash) => ({ ...crash, ...post, ...seen })) });
}
