import { z } from 'zod';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { signedToken, subjectOf, usedLink } from './links';
import { name, role } from './schemas';
import { requireRole, type Viewer } from './viewer';

const wantsMail = z.boolean().describe('Whether news of tickets is mailed as well as put in the inbox');

export const ownAccountSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role,
  wantsMail,
  hasPassword: z.boolean(),
  hasDiscord: z.boolean(),
});
export type OwnAccount = z.output<typeof ownAccountSchema>;

export const ownAccountEdit = z.strictObject({ name, wantsMail }).partial();

export async function ownAccount(viewer: Viewer): Promise<OwnAccount> {
  const { accounts, ...user } = await database().user.findUniqueOrThrow({
    where: { id: requireRole(viewer, 'tester').id },
    select: {
      id: true,
      name: true,
      email: true,
      role: true,
      wantsMail: true,
      accounts: { select: { providerId: true } },
    },
  });
  const has = (provider: string) => accounts.some(({ providerId }) => providerId === provider);
  return { ...user, hasPassword: has('credential'), hasDiscord: has('discord') };
}

export async function editOwnAccount(viewer: Viewer, input: unknown): Promise<OwnAccount> {
  const before = await ownAccount(viewer);
  const given = parseInput(ownAccountEdit, input);
  const mailEpoch = { increment: given.wantsMail && !before.wantsMail ? 1 : 0 };
  await database().user.update({ where: { id: before.id }, data: { ...given, mailEpoch } });
  return { ...before, ...given };
}

/** Mail programs send it in a query, which is logged. It only switches mail off, and switching mail on voids it. */
export const unsubscribeToken = (user: { id: string; mailEpoch: number }) =>
  signedToken('unsubscribe', `${user.mailEpoch}.${user.id}`);

export async function unsubscribe(token: string): Promise<void> {
  const [epoch, id] = subjectOf('unsubscribe', token)?.split('.') ?? [];
  if (id === undefined) throw usedLink();
  const where = { id, mailEpoch: Number(epoch) };
  if ((await database().user.updateMany({ where, data: { wantsMail: false } })).count === 0) throw usedLink();
}
