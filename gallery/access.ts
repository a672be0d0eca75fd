import { hasRole, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';
import type { Board, BoardSummary } from './schemas';

/**
 * The visibility rule, which every read of boards goes through. A board is reached by its `link`, in the `gallery`,
 * which is the same for everyone, or in its owner's `own` list.
 */
export function visibleTo(viewer: Viewer, way: 'link' | 'gallery' | 'own'): Prisma.BoardWhereInput {
  if (way === 'gallery') return { visibility: 'public', takenDownAt: null };
  if (way === 'own') return { ownerId: requireRole(viewer, 'tester').id };
  if (hasRole(viewer, 'staff')) return {};
  const shared: Prisma.BoardWhereInput = { visibility: { in: ['public', 'unlisted'] }, takenDownAt: null };
  return viewer ? { OR: [shared, { ownerId: viewer.id }] } : shared;
}

/** Hidden and missing boards get the same answer. */
export function found<Row>(row: Row | null): Row {
  if (!row) throw new Refusal('notFound', 'There is no such board or version. It may be private, or deleted.');
  return row;
}

export const visibleBoard = (viewer: Viewer, id: string) => ({ id, AND: visibleTo(viewer, 'link') });

/** Whether search engines may list a board that the viewer has read. */
export const isIndexable = ({ visibility, takedown }: BoardSummary) => visibility === 'public' && !takedown;

/** Staff may mend a board's text or delete it; only its owner decides what it holds and who sees it. */
export function rightsOf(viewer: Viewer, ownerId: string): Board['may'] {
  const [isOwner, isStaff] = [viewer?.id === ownerId, hasRole(viewer, 'staff')];
  return { edit: isOwner || isStaff, publish: isOwner, moderate: isStaff };
}

const LACKING: Record<keyof Board['may'], string> = {
  edit: "Only a board's owner and staff may change or delete it.",
  publish: "Only a board's owner may change its versions or who sees it.",
  moderate: 'Only staff may act on reports, and take down or restore a board.',
};

/** Gives the stored row of a board on which the viewer has that right. */
export async function requireRight(viewer: Viewer, id: string, right: keyof Board['may']) {
  requireRole(viewer, 'tester');
  const row = found(await database().board.findUnique({ where: visibleBoard(viewer, id), include: { tags: true } }));
  if (!rightsOf(viewer, row.ownerId)[right]) throw new Refusal('forbidden', LACKING[right]);
  return row;
}
