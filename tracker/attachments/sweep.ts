import { database } from '@/platform/database/client';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { filesFromBefore } from '@/platform/file-store';
import { DAYS_KEPT_UNCLAIMED } from './limits';
import { inTurn, releaseFiles, removeAttachments } from './stored-files';

/** Removes uploads that were never attached, and files that a deleted comment or an interrupted upload left behind. */
export async function sweepAttachments(now = new Date()): Promise<void> {
  const oldest = new Date(now.getTime() - DAYS_KEPT_UNCLAIMED * DAY_MS);
  await removeAttachments({ ticketNumber: null, createdAt: { lt: oldest } });
  await inTurn(async () => {
    const held = await database().attachment.groupBy({ by: ['fileHash'] });
    const hashes = new Set(held.map(({ fileHash }) => fileHash));
    // An import by the command, which takes no turns with us, commits its rows after all its files are stored.
    const old = await filesFromBefore('attachments', now.getTime() - HOUR_MS);
    await releaseFiles(old.filter((name) => !hashes.has(name)));
  });
}
