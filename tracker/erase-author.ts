// The tracker's part in deleting an account. It runs in that transaction, while the account's row still exists.
import { DELETED_USER, type Member } from '@/accounts/viewer';
import type { Prisma } from '@/platform/database/generated/client';
import { recordPulse } from './pulses';
import { rewordAnnouncements } from './releases/announce';

type Transaction = Prisma.TransactionClient;

const ERASED_TITLE = 'Erased ticket';
const ERASED_BODY = '*This text was erased with its author’s account.*';

/** With their earlier wordings, and all that was drawn from them. */
async function eraseTexts(transaction: Transaction, authorId: string): Promise<void> {
  const erased = { body: ERASED_BODY, revision: { increment: 1 } };
  const [inComment, inTicket] = [{ comment: { authorId } }, { commentId: null, ticket: { authorId } }];
  await transaction.ticketChange.deleteMany({ where: { field: { in: ['title', 'body'] }, OR: [inComment, inTicket] } });
  await transaction.ticketReference.deleteMany({
    where: { OR: [inComment, { commentId: null, source: { authorId } }] },
  });
  await transaction.$executeRaw`DELETE FROM TicketCrash WHERE attachmentId IS NULL AND iif(commentId IS NULL,
    ticketNumber IN (SELECT number FROM Ticket WHERE authorId = ${authorId}),
    commentId IN (SELECT id FROM Comment WHERE authorId = ${authorId}))`;
  await transaction.notification.deleteMany({ where: { actorId: authorId, kind: { in: ['commented', 'mentioned'] } } });
  await transaction.ticket.updateMany({ where: { authorId }, data: { ...erased, title: ERASED_TITLE } });
  await transaction.comment.updateMany({ where: { authorId }, data: erased });
  await rewordAnnouncements(transaction);
}

/** The history has an assignee's name and no id, so it stays if someone else has that name. */
async function forgetAssignee(transaction: Transaction, name: string): Promise<void> {
  if ((await transaction.user.count({ where: { name } })) > 1) return;
  for (const side of ['before', 'after']) {
    await transaction.ticketChange.updateMany({
      where: { field: 'assignee', [side]: name },
      data: { [side]: DELETED_USER },
    });
  }
}

/** Messages that were sent need their body no more. One that waits is dropped if it names the person or quotes them. */
async function forgetWebhookBodies(transaction: Transaction, { id, name }: Member, erasesText: boolean) {
  await transaction.webhookDelivery.updateMany({ where: { dueAt: null, body: { not: '' } }, data: { body: '' } });
  // JSON and Discord's Markdown both escape with backslashes.
  await transaction.$executeRaw`DELETE FROM WebhookDelivery WHERE dueAt IS NOT NULL AND (
    instr(replace(body, '\\', ''), replace(${name}, '\\', '')) AND subject IN (
      SELECT 'ticket:' || number FROM Ticket WHERE ${id} IN (authorId, assigneeId)
      UNION SELECT 'ticket:' || ticketNumber FROM Comment WHERE authorId = ${id}
      UNION SELECT 'ticket:' || ticketNumber FROM Follower WHERE userId = ${id}
      UNION SELECT 'ticket:' || ticketNumber FROM TicketChange WHERE authorId = ${id})
    OR ${erasesText} AND subject IN (SELECT 'ticket:' || number FROM Ticket WHERE authorId = ${id}))`;
}

/** Returns the hashes of the attachments' files, to be released once the transaction has ended. */
export async function eraseAuthor(transaction: Transaction, person: Member, erasesText: boolean): Promise<string[]> {
  const { id } = person;
  const [authored, own] = [{ where: { authorId: id } }, { where: { userId: id } }];
  const changed = await transaction.ticket.findMany({
    where: {
      OR: [
        { authorId: id },
        { assigneeId: id },
        { comments: { some: { authorId: id, private: false, hidden: false } } },
        { votes: { some: { userId: id } } },
      ],
    },
    select: { number: true },
  });
  for (const { number } of changed) await recordPulse(transaction, number);
  await forgetWebhookBodies(transaction, person, erasesText);
  await forgetAssignee(transaction, person.name);

  const files = await transaction.attachment.findMany({ where: { uploaderId: id }, select: { fileHash: true } });
  await transaction.attachment.deleteMany({ where: { uploaderId: id } });
  // These were only there to carry files.
  await transaction.comment.deleteMany({ where: { authorId: id, body: '', attachments: { none: {} } } });
  if (erasesText) await eraseTexts(transaction, id);

  const unsigned = { authorId: null, externalAuthor: DELETED_USER, draftKey: null };
  await transaction.ticket.updateMany({ ...authored, data: unsigned });
  await transaction.comment.updateMany({ ...authored, data: unsigned });
  await transaction.ticket.updateMany({ where: { votes: { some: own.where } }, data: { voteCount: { decrement: 1 } } });
  await transaction.notification.updateMany({ where: { actorId: id }, data: { actorId: '' } });
  await transaction.ticketPulse.updateMany({ where: { insiderId: id }, data: { insiderId: null } });
  await transaction.unfollower.deleteMany(own);
  await transaction.hiddenByBan.deleteMany(own);
  return files.map(({ fileHash }) => fileHash);
}
