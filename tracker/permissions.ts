import { hasRole, type Member, type Viewer } from '@/accounts/viewer';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';

const writes = rateLimit('tickets, edits and comments', 300, 10);

export const mayTriage = (viewer: Viewer) => hasRole(viewer, 'staff');

export const mayEdit = (viewer: Viewer, authorId: string | null) => mayTriage(viewer) || viewer?.id === authorId;

export function requireTriage(member: Member): void {
  if (!mayTriage(member)) throw new Refusal('forbidden', "Only staff set a ticket's priority and status.");
}

export function countWrite(member: Member): void {
  if (!hasRole(member, 'staff')) writes.take(member.id);
}
