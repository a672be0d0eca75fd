import { requireRole, type Viewer } from '@/accounts/viewer';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { recordCrashes } from './crashes/record';
import { scrub } from './logs/scrub';
import { countWrite, isAuthorOrStaff, requireTriage, requireUnlocked } from './permissions';
import { isRestricted } from './pulses';
import { commentById } from './records';
import { report } from './report';
import { type Comment, commentEdit } from './schemas';
import { storeLinks } from './text-links';
import { commentsVisibleTo } from './visibility';
import { storedTicket, type Write, writing } from './write';

/** Both may come straight from an address. */
export interface CommentAddress {
  number: number | string;
  id: number | string;
}

async function storedComment(write: Write, { number, id }: CommentAddress) {
  const ticket = await storedTicket(write, number);
  const where = { id: Number(id), ticketNumber: ticket.number, AND: commentsVisibleTo(write.actor) };
  const comment = /^\d{1,9}$/.test(String(id)) && (await write.transaction.comment.findUnique({ where }));
  if (!comment) throw new Refusal('notFound', 'There is no such comment.');
  if (!isAuthorOrStaff(write.actor, comment.authorId)) {
    throw new Refusal('forbidden', 'Only its author and staff change a comment.');
  }
  return { ticket, comment };
}

function requireAuthor({ actor }: Write, comment: { authorId: string | null }, deed: string): void {
  if (comment.authorId !== actor.id) throw new Refusal('forbidden', `Only its author ${deed}. Staff can hide it.`);
}

export async function editComment(
  viewer: Viewer,
  address: CommentAddress,
  input: unknown,
  now = new Date(),
): Promise<Comment> {
  const member = requireRole(viewer, 'tester');
  return writing(member, now, async (write) => {
    const { transaction } = write;
    const { ticket, comment: before } = await storedComment(write, address);
    const { revision = before.revision, body: typed = before.body, ...access } = parseInput(commentEdit, input);
    const body = typed === before.body ? typed : scrub(typed);
    const isReworded = body !== before.body;
    const isPublished = before.private && access.private === false;
    if (access.hidden !== undefined && access.hidden !== before.hidden) requireTriage(member, 'hidden');
    if (isReworded || isPublished) {
      requireAuthor(write, before, isReworded ? 'edits a comment' : 'makes a private comment public');
      requireUnlocked(member, ticket);
    }
    if (isReworded && revision !== before.revision) {
      throw new Refusal('conflict', `The comment has changed since revision ${revision}. Read it again.`);
    }
    countWrite(member);

    const comment = await transaction.comment.update({
      where: { id: before.id },
      data: { ...access, body, revision: before.revision + Number(isReworded) },
    });
    const place = { ticketNumber: ticket.number, commentId: comment.id };
    if (isReworded) {
      await recordCrashes(transaction, place, body);
      await transaction.ticketChange.create({
        data: { ...place, authorId: member.id, createdAt: now, field: 'body', before: before.body, after: body },
      });
    }
    const mentionedIds = isReworded ? await storeLinks(write, { ticket, comment }, body, before.body) : [];
    const audience = { restricted: isRestricted(before) && isRestricted(comment), insiderId: comment.authorId };
    await report(write, { kind: 'commentChanged', ...place, mentionedIds }, audience);
    return commentById(transaction, comment.id);
  });
}

/** Removes a comment for good, with its files and its earlier texts. */
export async function deleteComment(viewer: Viewer, address: CommentAddress, now = new Date()): Promise<void> {
  const member = requireRole(viewer, 'tester');
  await writing(member, now, async (write) => {
    const { ticket, comment } = await storedComment(write, address);
    requireAuthor(write, comment, 'deletes a comment');
    await write.transaction.comment.delete({ where: { id: comment.id } });
    const audience = { restricted: isRestricted(comment), insiderId: member.id };
    await report(write, { kind: 'commentDeleted', ticketNumber: ticket.number, commentId: comment.id }, audience);
  });
}
