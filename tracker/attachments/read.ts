import { hasRole, type Member, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma, Attachment as Row } from '@/platform/database/generated/client';
import { storedFilePath } from '@/platform/file-store';
import { Refusal } from '@/platform/refusal';
import { commentsVisibleTo, ticketNumberOf, visibleTo } from '@/tracker/visibility';
import { MOST_ATTACHMENTS_A_POST } from './limits';
import type { Attachment } from './schemas';

/** Every read of attachments goes through this filter. */
export function attachmentsVisibleTo(viewer: Viewer): Prisma.AttachmentWhereInput {
  const own = viewer ? [{ uploaderId: viewer.id }] : [];
  const attached: Prisma.AttachmentWhereInput[] = [
    { ticketNumber: { not: null }, ticket: { is: visibleTo(viewer) } },
    { OR: [{ commentId: null }, { commentId: { not: null }, comment: { is: commentsVisibleTo(viewer) } }] },
    hasRole(viewer, 'staff') ? {} : { OR: [{ private: false }, ...own] },
  ];
  return { OR: [{ AND: attached }, ...own.map((uploader) => ({ ...uploader, ticketNumber: null }))] };
}

export function shownTo(viewer: Viewer, { uploaderId, fileHash: _, createdAt: __, ...shown }: Row): Attachment {
  return { ...shown, mayChange: hasRole(viewer, 'staff') || viewer?.id === uploaderId };
}

/** Hidden and missing files get the same answer. */
async function visibleRow(viewer: Viewer, id: string): Promise<Row> {
  const found = await database().attachment.findFirst({ where: { id, AND: attachmentsVisibleTo(viewer) } });
  if (!found) throw new Refusal('notFound', 'There is no such attachment.');
  return found;
}

export async function readAttachment(viewer: Viewer, id: string): Promise<Attachment> {
  return shownTo(viewer, await visibleRow(viewer, id));
}

export async function findAttachmentFile(viewer: Viewer, id: string) {
  const { name, kind, mediaType, bytes, fileHash } = await visibleRow(viewer, id);
  return { name, kind, mediaType, bytes, hash: fileHash, path: storedFilePath(fileHash, 'attachments') };
}

/** The files of a ticket and its comments, oldest first. None for a ticket that the viewer may not see. */
export async function attachmentsOf(viewer: Viewer, number: number | string): Promise<Attachment[]> {
  const where = { ticketNumber: ticketNumberOf(number), AND: attachmentsVisibleTo(viewer) };
  const rows = await database().attachment.findMany({ where, orderBy: [{ createdAt: 'asc' }, { name: 'asc' }] });
  return rows.map((row) => shownTo(viewer, row));
}

/** Those of the ids that are the member's own uploads and not yet attached. */
export async function waitingUploads(member: Member, ids: string[]): Promise<Attachment[]> {
  if (ids.length === 0) return [];
  const where = { id: { in: ids.slice(0, MOST_ATTACHMENTS_A_POST) }, uploaderId: member.id, ticketNumber: null };
  return (await database().attachment.findMany({ where })).map((row) => shownTo(member, row));
}
