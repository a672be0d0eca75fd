import { APIError } from 'better-auth/api';
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { auth } from './auth';
import { LONGEST_PASSWORD } from './schemas';
import { tryPassword } from './sessions';
import type { Member } from './viewer';

export const FRESH_MINUTES = 10;

export async function signedInRecently(member: Member, headers: Headers): Promise<boolean> {
  const { session } = (await auth().api.getSession({ headers, query: { disableRefresh: true } })) ?? {};
  return session?.userId === member.id && Date.now() - session.createdAt.getTime() < FRESH_MINUTES * 60_000;
}

/**
 * For what cannot be undone, a session or a token is not enough. An account that has a password must give it, since
 * whoever holds its session could connect a Discord account of their own and sign in with that.
 */
export async function confirmIdentity(member: Member, headers: Headers, input: unknown): Promise<void> {
  const credential = await database().account.findFirst({ where: { userId: member.id, providerId: 'credential' } });
  const hash = credential?.password;
  if (!hash) {
    if (await signedInRecently(member, headers)) return;
    throw new Refusal('invalid', `Sign in with Discord again, and do this within ${FRESH_MINUTES} minutes.`);
  }
  const { password } = parseInput(z.object({ password: z.string().min(1).max(LONGEST_PASSWORD) }), input);
  await tryPassword(headers, member.id, async () => {
    if (!(await (await auth().$context).password.verify({ hash, password }))) throw new APIError('UNAUTHORIZED');
  });
}
