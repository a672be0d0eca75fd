import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal } from '@/platform/refusal';
import { applyChanges } from './apply-changes';
import { followByDefault } from './following';
import { countWrite, mayTriage, requireUnlocked } from './permissions';
import { commentById } from './records';
import { report } from './report';
import { type Comment, newComment } from './schemas';
import { storeLinks } from './text-links';
import { ticketNumberOf } from './visibility';
import { accountIdOf, type StoredTicket, storedDraftKey, storedTicket, type Write, writing } from './write';

/** A reporter's answer puts a ticket that needed it back in front of staff. */
async function reopenIfAnswered(write: Write, ticket: StoredTicket): Promise<void> {
  const isAnswer = ticket.status === 'needs_info' && ticket.authorId === write.actor.id && !mayTriage(write.actor);
  if (isAnswer) await applyChanges(write, ticket, { status: 'new' });
}

export async function addComment(
  viewer: Viewer,
  number: number | string,
  input: unknown,
  now = new Date(),
): Promise<Comment> {
  const member = requireRole(viewer, 'tester');
  const ticketNumber = ticketNumberOf(number);
  const { attachments, ...given } = parseInput(newComment, input);
  if (!given.body && attachments.length === 0) throw fieldRefusal('body', 'required', 'body: is required');
  countWrite(member);
  const draft = { authorId: accountIdOf(member), draftKey: storedDraftKey(given, ticketNumber) };
  const { body } = given;

  return writing(member, now, async (write) => {
    const { transaction } = write;
    const ticket = await storedTicket(write, ticketNumber);
    const earlier = draft.draftKey && (await transaction.comment.findFirst({ where: draft, select: { id: true } }));
    if (earlier) return commentById(transaction, earlier.id);
    requireUnlocked(member, ticket);

    const comment = await transaction.comment.create({
      data: { ...draft, body, private: given.private, ticketNumber, createdAt: now },
    });
    const commentId = comment.id;
    // The time would give a private comment away.
    if (!comment.private)
      await transaction.ticket.updateMany({ where: { number: ticketNumber }, data: { updatedAt: now } });
    await followByDefault(write, ticketNumber, [member.id]);
    const mentionedIds = await storeLinks(write, { ticket, comment }, body);
    const audience = { restricted: comment.private, insiderId: member.id };
    await report(write, { kind: 'commented', ticketNumber, commentId, mentionedIds }, audience);
    await reopenIfAnswered(write, ticket);
    return commentById(transaction, commentId);
  });
}
