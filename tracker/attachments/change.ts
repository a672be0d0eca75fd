import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { readAttachment } from './read';
import { type Attachment, attachmentEdit } from './schemas';
import { removeAttachments } from './stored-files';

async function changeable(viewer: Viewer, id: string): Promise<Attachment> {
  const found = await readAttachment(requireRole(viewer, 'tester'), id);
  if (!found.mayChange) throw new Refusal('forbidden', 'Only its uploader and staff change an attachment.');
  return found;
}

export async function editAttachment(viewer: Viewer, id: string, input: unknown): Promise<Attachment> {
  const before = await changeable(viewer, id);
  const data = parseInput(attachmentEdit, input);
  await database().attachment.updateMany({ where: { id }, data });
  return { ...before, ...data };
}

/** Its crashes go with it. */
export async function deleteAttachment(viewer: Viewer, id: string): Promise<void> {
  await changeable(viewer, id);
  await removeAttachments({ id });
}

/** Removes those of the member's uploads that were not attached after all. */
export function discardUnclaimed(member: Member, ids: string[]): Promise<void> {
  return removeAttachments({ id: { in: ids }, uploaderId: member.id, ticketNumber: null });
}
