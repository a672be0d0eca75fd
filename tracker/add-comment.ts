import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { countWrite } from './permissions';
import { COMMENT_FIELDS, createOnce, noSuchTicket, storedDraftKey, visibleTicket, withAuthorName } from './records';
import { type Comment, newComment } from './schemas';

export async function addComment(
  viewer: Viewer,
  number: number | string,
  input: unknown,
  now = new Date(),
): Promise<Comment> {
  const member = requireRole(viewer, 'tester');
  const where = visibleTicket(member, number);
  const given = parseInput(newComment, input);
  countWrite(member);

  const draft = { authorId: member.id, draftKey: storedDraftKey(given, where.number) };
  const added = await createOnce(
    () =>
      database().$transaction(async (transaction) => {
        if ((await transaction.ticket.updateMany({ where, data: { updatedAt: now } })).count === 0)
          throw noSuchTicket();
        const data = { ...draft, body: given.body, ticketNumber: Number(number), createdAt: now };
        return transaction.comment.create({ data, select: COMMENT_FIELDS });
      }),
    () => database().comment.findFirstOrThrow({ where: draft, select: COMMENT_FIELDS }),
  );
  return withAuthorName(added);
}
