import { z } from 'zod';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { audit } from './audit';
import { role } from './schemas';
import { hasRole, type Member, requireRole, type Viewer } from './viewer';

export const LONGEST_BAN_REASON = 300;

export const banInput = z.object({ reason: line(LONGEST_BAN_REASON).describe('The person is shown it') });

/** What staff know of an account. Its address is for admins. */
export const standingSchema = z.object({
  id: z.string(),
  name: z.string(),
  role,
  createdAt: z.date(),
  bannedAt: z.date().nullable(),
  banReason: z.string().nullable(),
});
export type Standing = z.output<typeof standingSchema>;

const select = { id: true, name: true, role: true, createdAt: true, bannedAt: true, banReason: true };

export function refuseBanned(banReason: string | null): void {
  if (banReason !== null) throw new Refusal('forbidden', `This account is banned: ${banReason}`);
}

/** Staff ban testers, and admins anyone but themselves. The same goes for lifting a ban. */
export function mayBan(viewer: Viewer, person: Member): boolean {
  return viewer?.id !== person.id && hasRole(viewer, person.role === 'tester' ? 'staff' : 'admin');
}

export async function standingOf(viewer: Viewer, id: string): Promise<Standing> {
  requireRole(viewer, 'staff');
  const person = await database().user.findUnique({ where: { id }, select });
  if (!person) throw new Refusal('notFound', 'There is no such account.');
  return person;
}

export async function listBanned(viewer: Viewer): Promise<Standing[]> {
  requireRole(viewer, 'staff');
  return database().user.findMany({ where: { bannedAt: { not: null } }, select, orderBy: { bannedAt: 'desc' } });
}

async function requireBannable(viewer: Viewer, id: string): Promise<Member> {
  if (!mayBan(viewer, await standingOf(viewer, id))) {
    throw new Refusal('forbidden', 'Staff ban testers, and admins anyone but themselves.');
  }
  return requireRole(viewer, 'staff');
}

/** A banned account is never a viewer, which is what stops its writes. Its API tokens work again once the ban is lifted. */
export async function banPerson(viewer: Viewer, id: string, input: unknown): Promise<Standing> {
  const staff = await requireBannable(viewer, id);
  const { reason } = parseInput(banInput, input);
  const data = { bannedAt: new Date(), banReason: reason, sessions: { deleteMany: {} } };
  return database().$transaction(async (transaction) => {
    await audit(transaction, staff, 'ban.imposed', { personId: id });
    return transaction.user.update({ where: { id }, data, select });
  });
}

export async function liftBan(viewer: Viewer, id: string): Promise<Standing> {
  const staff = await requireBannable(viewer, id);
  return database().$transaction(async (transaction) => {
    const wasBanned = await transaction.user.count({ where: { id, bannedAt: { not: null } } });
    if (wasBanned) await audit(transaction, staff, 'ban.lifted', { personId: id });
    return transaction.user.update({ where: { id }, data: { bannedAt: null, banReason: null }, select });
  });
}
