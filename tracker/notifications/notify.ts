import type { Prisma } from '@/platform/database/generated/client';
import { sendsMail } from '@/platform/mail/settings';
import type { TicketEvent } from '@/tracker/events';
import type { ChangedField } from '@/tracker/vocabulary';

/**
 * Puts an event in the inbox of those whom it concerns: one row each, of the kind that concerns them most. Whether they
 * may see it is asked when it is shown or mailed.
 */
export async function notify(transaction: Prisma.TransactionClient, event: TicketEvent): Promise<void> {
  if (!('mentionedIds' in event)) return;
  const { ticketNumber, actor, at, mentionedIds } = event;
  const after = (field: ChangedField) =>
    (event.kind === 'changed' && event.changes.find((change) => change.field === field)?.after) || null;
  const status = after('status');
  const isAssigned = after('assignee') !== null;
  const forFollowers = event.kind === 'commented' ? 'commented' : after('duplicateOf') ? 'merged' : status && 'status';
  if (!forFollowers && !isAssigned && mentionedIds.length === 0) return;

  const commentId = 'commentId' in event ? event.commentId : null;
  // With min(), SQLite takes `kind` from the row that has the least rank.
  await transaction.$executeRaw`
    INSERT INTO Notification (userId, ticketNumber, kind, actorId, commentId, status, createdAt, mailDueAt)
    SELECT u.id, ${ticketNumber}, kind, ${actor.id}, ${commentId}, ${status}, ${at},
      iif(${sendsMail()} AND u.wantsMail, ${at}, NULL)
    FROM (SELECT id, kind, min(rank) FROM (
      SELECT value AS id, 'mentioned' AS kind, 1 AS rank FROM json_each(${JSON.stringify(mentionedIds)})
      UNION ALL SELECT assigneeId, 'assigned', 2 FROM Ticket WHERE number = ${ticketNumber} AND ${isAssigned}
      UNION ALL SELECT userId, ${forFollowers}, 3 FROM Follower WHERE ticketNumber = ${ticketNumber}
    ) WHERE kind IS NOT NULL GROUP BY id) concerned CROSS JOIN User u ON u.id = concerned.id
    WHERE u.id != ${actor.id} AND u.bannedAt IS NULL`;
}
