import { z } from 'zod';
import { database } from '@/platform/database/client';
import { DAY_MS } from '@/platform/days';
import { requireMail } from '@/platform/mail/settings';
import { line, parseInput } from '@/platform/parse-input';
import { fieldRefusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';
import { audit } from './audit';
import { signedToken, subjectOf, usedLink } from './links';
import { refuseTakenEmail } from './people';
import { email } from './schemas';
import { siteAccess } from './site-access';
import { requireRole, type Viewer } from './viewer';

export const MOST_USES = 100_000;
export const MOST_DAYS = 365;
export const LONGEST_NOTE = 100;

export const newInvitation = z.strictObject({
  note: line(LONGEST_NOTE).optional().describe('Who it is for. Only admins see it'),
  email: email.optional().describe('Where to mail it'),
  mostUses: z.coerce.number().int().min(1).max(MOST_USES).default(1),
  days: z.coerce.number().int().min(1).max(MOST_DAYS).default(14),
});

export const invitationSchema = z.object({
  id: z.string(),
  link: z.string(),
  note: z.string(),
  email: z.string().nullable(),
  uses: z.int(),
  mostUses: z.int(),
  createdAt: z.date(),
  expiresAt: z.date(),
});
export type Invitation = z.output<typeof invitationSchema>;

/** The token is in the fragment, which reaches no log. */
export const invitationLink = (id: string) => `${settings.origin}/sign-up#${signedToken('invitation', id)}`;

const withLink = (row: Omit<Invitation, 'link'>): Invitation => ({ ...row, link: invitationLink(row.id) });

/** A filter for the invitations that still let someone in. */
export const stillOpen = (now = new Date()) => ({
  expiresAt: { gt: now },
  uses: { lt: database().invitation.fields.mostUses },
});

export async function invite(viewer: Viewer, input: unknown): Promise<Invitation> {
  const admin = requireRole(viewer, 'admin');
  const { note = '', email, mostUses, days } = parseInput(newInvitation, input);
  if (email) {
    requireMail();
    await refuseTakenEmail(email);
  }
  return database().$transaction(async (transaction) => {
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    const row = await transaction.invitation.create({ data: { note, email, mostUses, expiresAt } });
    if (email) await transaction.accountMail.create({ data: { kind: 'invitation', about: row.id, dueAt: new Date() } });
    await audit(transaction, admin, 'invitation.made', { subject: row.id, detail: { uses: mostUses, days } });
    return withLink(row);
  });
}

/** Those that still work, newest first. */
export async function listInvitations(viewer: Viewer): Promise<Invitation[]> {
  requireRole(viewer, 'admin');
  return (await database().invitation.findMany({ where: stillOpen(), orderBy: { createdAt: 'desc' } })).map(withLink);
}

/** The accounts that it has let in stay. */
export async function revokeInvitation(viewer: Viewer, id: string): Promise<void> {
  const admin = requireRole(viewer, 'admin');
  await database().$transaction(async (transaction) => {
    const { count } = await transaction.invitation.deleteMany({ where: { id } });
    if (count > 0) await audit(transaction, admin, 'invitation.revoked', { subject: id });
  });
}

/** The gate of every way of signing up. An account that could not be made does not use the invitation. */
export async function admit<Made>(token: string | undefined, makeAccount: () => Promise<Made>): Promise<Made> {
  const id = token && subjectOf('invitation', token);
  const count = (increment: number, where = {}) =>
    database().invitation.updateMany({ where: { id, ...where }, data: { uses: { increment } } });
  const isInvited = Boolean(id) && (await count(1, stillOpen())).count > 0;
  if (!isInvited && siteAccess().signUp === 'invitation') {
    throw token ? usedLink() : fieldRefusal('token', 'expired', 'A new account needs an invitation.');
  }
  try {
    return await makeAccount();
  } catch (error) {
    if (isInvited) await count(-1);
    throw error;
  }
}
