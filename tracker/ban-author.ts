import { z } from 'zod';
import { banInput, banPerson, liftBan, type Standing } from '@/accounts/bans';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { isRefusal } from '@/platform/refusal';
import { editComment } from './edit-comment';
import { editTicket } from './edit-ticket';

export const authorBan = z.strictObject({
  ...banInput.shape,
  hideWriting: z.boolean().default(false).describe('Also hides all their tickets and comments'),
});

interface Post {
  ticketNumber: number;
  commentId?: number | null;
}

/** Through the usual verbs, so that history, open pages and webhooks follow. */
async function setHidden(viewer: Viewer, { ticketNumber: number, commentId: id }: Post, hidden: boolean) {
  const editing = id ? editComment(viewer, { number, id }, { hidden }) : editTicket(viewer, number, { hidden });
  await editing.catch((error: unknown) => {
    // Deleted since.
    if (!isRefusal(error) || error.kind !== 'notFound') throw error;
  });
}

export async function banAuthor(viewer: Viewer, userId: string, input: unknown): Promise<Standing> {
  requireRole(viewer, 'staff');
  const { hideWriting, ...ban } = parseInput(authorBan, input);
  const standing = await banPerson(viewer, userId, ban);
  if (!hideWriting) return standing;

  const where = { authorId: userId, hidden: false };
  const tickets = await database().ticket.findMany({ where, select: { number: true } });
  const comments = await database().comment.findMany({ where, select: { id: true, ticketNumber: true } });
  const posts = [
    ...tickets.map(({ number }) => ({ ticketNumber: number })),
    ...comments.map(({ id, ticketNumber }) => ({ ticketNumber, commentId: id })),
  ];
  // Noted first, so that whatever gets hidden can be shown again.
  await database().hiddenByBan.createMany({ data: posts.map((post) => ({ ...post, userId })) });
  for (const post of posts) await setHidden(viewer, post, true);
  return standing;
}

/** Lifts a ban and shows what was hidden with it. What staff hid one by one stays hidden. */
export async function pardonAuthor(viewer: Viewer, userId: string): Promise<Standing> {
  const standing = await liftBan(viewer, userId);
  for (const post of await database().hiddenByBan.findMany({ where: { userId } })) await setHidden(viewer, post, false);
  await database().hiddenByBan.deleteMany({ where: { userId } });
  return standing;
}
