import { z } from 'zod';
import { database } from '@/platform/database/client';
import { DAY_MS } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal } from '@/platform/refusal';
import { randomToken } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { auth } from './auth';
import { findPerson } from './people';
import { password } from './schemas';
import { tryPassword } from './sessions';
import { requireRole, type Viewer } from './viewer';

/** When a one-time link that is made now stops working. */
export const linkExpiry = () => new Date(Date.now() + 7 * DAY_MS);

/** The name under which better-auth's password reset looks a token up. */
const identifierOf = (token: string) => `reset-password:${token}`;

export const usedLink = () => fieldRefusal('token', 'expired', 'This link has been used or has expired.');

/** A one-time link that replaces any earlier one. The token is in the fragment, which reaches no log. */
export async function makePasswordLink(viewer: Viewer, email: string): Promise<string> {
  const { id } = await findPerson(viewer, email);
  const token = randomToken();
  await database().verification.deleteMany({ where: { value: id } });
  await (await auth().$context).internalAdapter.createVerificationValue({
    identifier: identifierOf(token),
    value: id,
    expiresAt: linkExpiry(),
  });
  return `${settings.origin}/set-password#${token}`;
}

/** Uses such a link: sets the password and ends the account's sessions. Returns what signs it in. */
export async function setPassword(input: unknown): Promise<{ email: string; password: string }> {
  const given = parseInput(z.object({ token: z.string(), password }), input);
  const link = await (await auth().$context).internalAdapter.findVerificationValue(identifierOf(given.token));
  const user = link && link.expiresAt > new Date() && (await database().user.findUnique({ where: { id: link.value } }));
  if (!user) throw usedLink();
  // Whoever had the old password may have made tokens with it.
  await database().apiToken.deleteMany({ where: { userId: user.id, user: { accounts: { some: {} } } } });
  await auth().api.resetPassword({ body: { token: given.token, newPassword: given.password } });
  return { email: user.email, password: given.password };
}

/** Also ends the account's other sessions. */
export async function changePassword(viewer: Viewer, headers: Headers, input: unknown): Promise<void> {
  const { id } = requireRole(viewer, 'tester');
  const given = parseInput(z.object({ password: z.string().min(1), newPassword: password }), input);
  const body = { currentPassword: given.password, newPassword: given.newPassword };
  await tryPassword(headers, id, () => auth().api.changePassword({ headers, body }));
  await auth().api.revokeOtherSessions({ headers });
}
