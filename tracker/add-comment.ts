import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal } from '@/platform/refusal';
import { applyChanges } from './apply-changes';
import { claimAttachments } from './attachments/claim';
import { recordCrashes } from './crashes/record';
import { followByDefault } from './following';
import { scrub } from './logs/scrub';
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

interface NewComment {
  body: string;
  private: boolean;
  attachments: string[];
  draftKey?: string | null;
  /** Of the game, for the crashes in it. */
  version?: string;
}

/** Returns the new comment's id. */
export async function postComment(write: Write, ticket: StoredTicket, given: NewComment): Promise<number> {
  const { transaction, actor, at } = write;
  const { attachments, version, ...fields } = given;
  requireUnlocked(actor, ticket);
  const ticketNumber = ticket.number;
  const comment = await transaction.comment.create({
    data: { ...fields, authorId: accountIdOf(actor), ticketNumber, createdAt: at },
  });
  const post = { ticketNumber, commentId: comment.id };
  await claimAttachments(transaction, actor, attachments, post);
  await recordCrashes(transaction, post, comment.body, version);
  // The time would give a private comment away.
  if (!comment.private)
    await transaction.ticket.updateMany({ where: { number: ticketNumber }, data: { updatedAt: at } });
  await followByDefault(write, ticketNumber, [actor.id]);
  const mentionedIds = await storeLinks(write, { ticket, comment }, comment.body);
  await report(
    write,
    { kind: 'commented', ...post, mentionedIds },
    { restricted: comment.private, insiderId: actor.id },
  );
  await reopenIfAnswered(write, ticket);
  return comment.id;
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
  const draftKey = storedDraftKey(given, ticketNumber);
  const comment = { body: scrub(given.body), private: given.private, attachments, draftKey };

  return writing(member, now, async (write) => {
    const { transaction } = write;
    const ticket = await storedTicket(write, ticketNumber);
    const where = { authorId: accountIdOf(member), draftKey };
    const earlier = draftKey && (await transaction.comment.findFirst({ where, select: { id: true } }));
    return commentById(transaction, earlier ? earlier.id : await postComment(write, ticket, comment));
  });
}
