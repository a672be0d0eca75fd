import { hasRole, type Member, type Viewer } from '@/accounts/viewer';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';

const writes = rateLimit('tickets, edits and comments', 300, 10);
const votes = rateLimit('votes and follows', 300, 10);

export const mayTriage = (viewer: Viewer) => hasRole(viewer, 'staff');

export const isAuthorOrStaff = (viewer: Viewer, authorId: string | null) =>
  mayTriage(viewer) || viewer?.id === authorId;

export const mayTakePart = (viewer: Viewer, ticket: { locked: boolean }) => !ticket.locked || mayTriage(viewer);

export function requireTriage(member: Member, field: string): void {
  if (!mayTriage(member)) throw new Refusal('forbidden', `Only staff set ${field}.`);
}

export function requireUnlocked(member: Member, ticket: { locked: boolean }): void {
  if (!mayTakePart(member, ticket)) throw new Refusal('forbidden', 'Staff have locked this ticket.');
}

export function countWrite(member: Member): void {
  if (!mayTriage(member)) writes.take(member.id);
}

export function countVote(member: Member): void {
  if (!mayTriage(member)) votes.take(member.id);
}
