import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { isRestricted, recordPulse } from '@/tracker/pulses';
import { readAttachment } from './read';
import { type Attachment, attachmentEdit } from './schemas';
import { removeAttachments } from './stored-files';

async function changeable(viewer: Viewer, id: string): Promise<Attachment> {
  const found = await readAttachment(requireRole(viewer, 'tester'), id);
  if (!found.mayChange) throw new Refusal('forbidden', 'Only its uploader and staff change an attachment.');
  return found;
}

/** Open pages learn of the change, but of a file that was and stays out of sight only those who see it. */
async function tellPages(viewer: Viewer, { ticketNumber, commentId }: Attachment, staysPrivate: boolean) {
  if (ticketNumber === null) return;
  const comment = commentId === null ? null : await database().comment.findUnique({ where: { id: commentId } });
  const restricted = staysPrivate || (comment !== null && isRestricted(comment));
  await recordPulse(database(), ticketNumber, { restricted, insiderId: viewer?.id });
}

export async function editAttachment(viewer: Viewer, id: string, input: unknown): Promise<Attachment> {
  const before = await changeable(viewer, id);
  const data = parseInput(attachmentEdit, input);
  await database().attachment.updateMany({ where: { id }, data });
  const after = { ...before, ...data };
  await tellPages(viewer, before, before.private && after.private);
  return after;
}

/** Its crashes go with it. */
export async function deleteAttachment(viewer: Viewer, id: string): Promise<void> {
  const file = await changeable(viewer, id);
  await removeAttachments({ id });
  await tellPages(viewer, file, file.private);
}

/** Removes those of the member's uploads that were not attached after all. */
export function discardUnclaimed(member: Member, ids: string[]): Promise<void> {
  return removeAttachments({ id: { in: ids }, uploaderId: member.id, ticketNumber: null });
}
