import { hasRole, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';
import type { Upload } from './schemas';

/** The visibility rule, which every read of uploads goes through. */
export function visibleTo(viewer: Viewer, way: 'link' | 'list'): Prisma.InstrumentUploadWhereInput {
  if (way === 'link' && hasRole(viewer, 'staff')) return {};
  const shared: Prisma.InstrumentUploadWhereInput = { visibility: way === 'list' ? 'public' : { not: 'private' } };
  return viewer ? { OR: [shared, { ownerId: viewer.id }] } : shared;
}

/** Hidden and missing uploads get the same answer. */
export async function visibleUpload(viewer: Viewer, id: string) {
  const row = await database().instrumentUpload.findUnique({
    where: { id, AND: visibleTo(viewer, 'link') },
    include: { owner: { select: { name: true, role: true } }, assignments: { select: { slot: true }, take: 1 } },
  });
  if (!row) throw new Refusal('notFound', 'There is no such instrument. It may be private, or deleted.');
  const isStaff = hasRole(viewer, 'staff');
  const isOwner = viewer?.id === row.ownerId;
  const isAssigned = row.assignments.length > 0;
  // Every board plays an assigned upload, so a tester who owns one can no longer change it.
  const change = isStaff || (isOwner && !isAssigned);
  const may: Upload['may'] = { change, publish: change && isOwner, assign: isStaff };
  return { ...row, isAssigned, may };
}

export async function changeableUpload(viewer: Viewer, id: string) {
  requireRole(viewer, 'tester');
  const row = await visibleUpload(viewer, id);
  if (row.may.change) return row;
  const who = row.isAssigned ? 'Boards play this instrument, so only staff' : "Only an instrument's owner and staff";
  throw new Refusal('forbidden', `${who} may change or delete it.`);
}
