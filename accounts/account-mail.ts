import { database } from '@/platform/database/client';
import { HOUR_MS } from '@/platform/days';
import type { Mail, Mailer } from '@/platform/mail/mailer';
import { settings } from '@/platform/settings';
import { invitationLink, stillOpen } from './invitations';
import { addPasswordLink } from './passwords';

const MOST_A_ROUND = 100;

async function resetMail(email: string, now: Date): Promise<Mail | undefined> {
  const user = await database().user.findUnique({ where: { email, bannedAt: null } });
  if (!user) return undefined;
  const link = await addPasswordLink(user.id, new Date(now.getTime() + HOUR_MS));
  const text = [
    `Someone asked for a new password for your account at ${settings.origin}. This link sets one, once, within an hour:`,
    link,
    'If that was not you, do nothing: your password stays as it is.',
  ];
  return { to: email, subject: 'Set a new password for Backplane', text: text.join('\n\n') };
}

async function invitationMail(id: string, now: Date): Promise<Mail | undefined> {
  const invitation = await database().invitation.findUnique({ where: { id, ...stillOpen(now) } });
  if (!invitation?.email) return undefined;
  const text = [
    'You are invited to test Logic World. Create your account here, to report bugs and follow their fixes:',
    invitationLink(id),
    `The link works until ${invitation.expiresAt.toUTCString()}.`,
  ];
  return { to: invitation.email, subject: 'Your invitation to the Logic World beta', text: text.join('\n\n') };
}

const WRITERS = { reset: resetMail, invitation: invitationMail };

/** Sends the password resets and invitations that are due, unless they have lost their point meanwhile. */
export async function sendAccountMail(mailer: Mailer, now: Date): Promise<void> {
  const due = await database().accountMail.findMany({
    where: { dueAt: { lte: now } },
    orderBy: { dueAt: 'asc' },
    take: MOST_A_ROUND,
  });
  for (const { id, kind, about, attempts } of due) {
    if (mailer.isDown) return;
    const mail = await WRITERS[kind](about, now);
    const dueAt = mail && (await mailer.attempt(mail, attempts, now));
    if (dueAt) await database().accountMail.update({ where: { id }, data: { dueAt, attempts: attempts + 1 } });
    else await database().accountMail.delete({ where: { id } });
  }
}
