import { isAPIError } from 'better-auth/api';
import { z } from 'zod';
import { networkOf } from '@/platform/client-network';
import { database } from '@/platform/database/client';
import { requireMail } from '@/platform/mail/settings';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { randomToken } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { audit } from './audit';
import { auth } from './auth';
import { refuseBanned } from './bans';
import { linkExpiry, usedLink } from './links';
import { ownAccount } from './own-account';
import { findPerson } from './people';
import { email, password } from './schemas';
import { tryPassword } from './sessions';
import { requireRole, type Viewer } from './viewer';

const resetsFromOneAddress = rateLimit('requests for a new password', 30, 60);
const resetsOfOneAccount = rateLimit('reset mails to this address', 3, 60);

/** The name under which better-auth's password reset looks a token up. */
const identifierOf = (token: string) => `reset-password:${token}`;

const voidPasswordLinks = (userId: string) => database().verification.deleteMany({ where: { value: userId } });

/** For a caller that has checked the right to it. The token is in the fragment, which reaches no log. */
export async function addPasswordLink(userId: string, expiresAt: Date): Promise<string> {
  const token = randomToken();
  const { internalAdapter } = await auth().$context;
  await internalAdapter.createVerificationValue({ identifier: identifierOf(token), value: userId, expiresAt });
  return `${settings.origin}/set-password#${token}`;
}

/** An admin's one-time link, which replaces any earlier one. */
export async function makePasswordLink(viewer: Viewer, email: string): Promise<string> {
  const { id } = await findPerson(viewer, email);
  await voidPasswordLinks(id);
  await audit(database(), requireRole(viewer, 'admin'), 'password.linked', { personId: id });
  return addPasswordLink(id, linkExpiry());
}

/** The account is looked up only when the mail is sent, so neither the answer nor its time says whether there is one. */
export async function askForPasswordMail(headers: Headers, input: unknown): Promise<void> {
  requireMail();
  const about = parseInput(z.object({ email }), input).email;
  resetsFromOneAddress.take(networkOf(headers));
  resetsOfOneAccount.take(about);
  const key = { kind: 'reset', about } as const;
  const due = { dueAt: new Date(), attempts: 0 };
  await database().accountMail.upsert({ where: { kind_about: key }, create: { ...key, ...due }, update: due });
}

/** Uses a link: sets the password, and ends the account's sessions and other links. Returns what signs it in. */
export async function setPassword(input: unknown): Promise<{ email: string; password: string }> {
  const given = parseInput(z.object({ token: z.string(), password }), input);
  const link = await (await auth().$context).internalAdapter.findVerificationValue(identifierOf(given.token));
  const user = link && link.expiresAt > new Date() && (await database().user.findUnique({ where: { id: link.value } }));
  if (!user) throw usedLink();
  refuseBanned(user.banReason);
  const before = await ownAccount(user);
  await auth()
    .api.resetPassword({ body: { token: given.token, newPassword: given.password } })
    .catch((error: unknown) => {
      // The same link, used twice at once.
      throw isAPIError(error) && error.statusCode < 500 ? usedLink() : error;
    });
  await voidPasswordLinks(user.id);
  await audit(database(), user, 'password.set', { personId: user.id });
  // Whoever could sign in before may have made tokens, or connected a Discord account of their own.
  if (before.hasPassword || before.hasDiscord) {
    await database().apiToken.deleteMany({ where: { userId: user.id } });
    await database().account.deleteMany({ where: { userId: user.id, providerId: 'discord' } });
  }
  return { email: user.email, password: given.password };
}

/** Also ends the account's other sessions. An account that came through Discord has no old password to give. */
export async function changePassword(viewer: Viewer, headers: Headers, input: unknown): Promise<void> {
  const { id, hasPassword } = await ownAccount(viewer);
  const { newPassword } = parseInput(z.object({ newPassword: password }), input);
  if (hasPassword) {
    const currentPassword = parseInput(z.object({ password: z.string().min(1) }), input).password;
    await tryPassword(headers, id, () =>
      auth().api.changePassword({ headers, body: { currentPassword, newPassword } }),
    );
  } else await auth().api.setPassword({ headers, body: { newPassword } });
  await voidPasswordLinks(id);
  await auth().api.revokeOtherSessions({ headers });
  await audit(database(), requireRole(viewer, 'tester'), 'password.changed', { personId: id });
}
