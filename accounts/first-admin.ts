import { z } from 'zod';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { hashToken, randomToken } from '@/platform/secrets';
import { settings } from '@/platform/settings';
import { audit } from './audit';
import { linkExpiry, usedLink } from './links';
import { createAccount } from './sessions';
import type { Viewer } from './viewer';

const ID = 'first-admin';

export async function hasAdmin(): Promise<boolean> {
  return (await database().user.findFirst({ where: { role: 'admin' }, select: { id: true } })) !== null;
}

/** While there is no admin, a one-time link that makes one. It replaces any earlier link. */
export async function makeFirstAdminLink(): Promise<string | undefined> {
  if (await hasAdmin()) return undefined;
  const token = randomToken();
  const link = { identifier: ID, value: hashToken(token), expiresAt: linkExpiry() };
  await database().verification.upsert({ where: { id: ID }, create: { id: ID, ...link }, update: link });
  return `${settings.origin}/setup#${token}`;
}

/** Makes the viewer the admin, or for a visitor a new account from `input`. A refused form does not use the link up. */
export async function claimFirstAdmin(viewer: Viewer, headers: Headers, input: unknown): Promise<void> {
  const { token } = parseInput(z.object({ token: z.string() }), input);
  const where = { id: ID, value: hashToken(token), expiresAt: { gt: new Date() } };
  if ((await hasAdmin()) || (await database().verification.count({ where })) === 0) throw usedLink();
  const member = viewer ?? (await createAccount(headers, input));
  const { id, role } = member;
  await database().$transaction(async (transaction) => {
    if ((await transaction.verification.deleteMany({ where })).count === 0) throw usedLink();
    await transaction.user.update({ where: { id }, data: { role: 'admin' } });
    await audit(transaction, member, 'role.changed', { personId: id, detail: { from: role, to: 'admin' } });
  });
}
