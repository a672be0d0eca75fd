import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { auth } from '@/accounts/auth';
import { isMarked } from '@/accounts/ban-marks';
import { admit } from '@/accounts/invitations';
import { ownAccount } from '@/accounts/own-account';
import { refuseTakenEmail } from '@/accounts/people';
import { email, LONGEST_NAME, name } from '@/accounts/schemas';
import { signUps } from '@/accounts/sessions';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { networkOf } from '@/platform/client-network';
import { database } from '@/platform/database/client';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';
import { randomToken } from '@/platform/secrets';
import { consentAddress, type DiscordProfile, profileOfCode } from './oauth';

export const DISCORD_PROBLEMS = ['failed', 'unverified', 'taken', 'uninvited', 'banned', 'connectedElsewhere'] as const;
export type DiscordProblem = (typeof DISCORD_PROBLEMS)[number];

/** What the browser keeps in a cookie while it is at Discord. */
const attemptSchema = z.object({
  state: z.string().min(1),
  verifier: z.string(),
  next: z.string(),
  invitation: z.string(),
  /** Who asked to connect Discord to their account. Empty for signing in. */
  memberId: z.string(),
});

export function beginDiscordSignIn(viewer: Viewer, next: string, invitation: string) {
  const attempt = { state: randomToken(), verifier: randomToken(), next, invitation, memberId: viewer?.id ?? '' };
  return { address: consentAddress(attempt.state, attempt.verifier), cookie: String(new URLSearchParams(attempt)) };
}

const identityOf = ({ id }: DiscordProfile) => ({ providerId: 'discord', accountId: id });

const ownerOf = (profile: DiscordProfile) =>
  database().user.findFirst({ where: { accounts: { some: identityOf(profile) } } });

async function connect(member: Member, profile: DiscordProfile): Promise<DiscordProblem | undefined> {
  const owner = await ownerOf(profile);
  if (owner) return owner.id === member.id ? undefined : 'connectedElsewhere';
  const accounts = { deleteMany: { providerId: 'discord' }, create: { id: randomUUID(), ...identityOf(profile) } };
  await database().$transaction(async (transaction) => {
    await transaction.user.update({ where: { id: member.id }, data: { accounts } });
    await audit(transaction, member, 'discord.connected', { personId: member.id });
  });
}

/**
 * An equal address never joins a Discord account to one of ours. We do not verify addresses, so even one that Discord has
 * verified could lead its owner into an account that a stranger made with it and still has the password of.
 */
async function signUp(headers: Headers, profile: DiscordProfile, address: string): Promise<{ id: string }> {
  signUps.take(networkOf(headers));
  await refuseTakenEmail(address);
  const shown = name.safeParse((profile.global_name || profile.username).slice(0, LONGEST_NAME)).data ?? 'Tester';
  const accounts = { create: { id: randomUUID(), ...identityOf(profile) } };
  return database().user.create({ data: { id: randomUUID(), name: shown, email: address, accounts } });
}

async function signIn(
  headers: Headers,
  profile: DiscordProfile,
  invitation: string,
): Promise<DiscordProblem | undefined> {
  const owner = await ownerOf(profile);
  if (owner?.bannedAt) return 'banned';
  let userId = owner?.id;
  if (userId === undefined) {
    const address = profile.verified && email.safeParse(profile.email).data;
    if (!address) return 'unverified';
    if (await isMarked({ email: address, discordId: profile.id })) return 'banned';
    try {
      userId = (await admit(invitation, () => signUp(headers, profile, address))).id;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const field = error.fields[0]?.field;
      return field === 'email' ? 'taken' : field === 'token' ? 'uninvited' : 'failed';
    }
  }
  await auth().api.startSession({ headers, body: { userId } });
}

/** Handles the browser's return from Discord. `next` and `invitation` are as they were given at the beginning. */
export async function finishDiscordSignIn(
  viewer: Viewer,
  headers: Headers,
  answer: URLSearchParams,
  cookie = '',
): Promise<{ next?: string; invitation?: string; problem?: DiscordProblem }> {
  const attempt = attemptSchema.safeParse(Object.fromEntries(new URLSearchParams(cookie))).data;
  if (attempt?.state !== answer.get('state') || attempt.memberId !== (viewer?.id ?? '')) return { problem: 'failed' };
  const { next, invitation, verifier } = attempt;
  const code = answer.get('code');
  const profile =
    code &&
    (await profileOfCode(code, verifier).catch((error: unknown) => {
      console.error(`Discord sign-in failed: ${messageOf(error)}`);
    }));
  if (!profile) return { next, invitation, problem: 'failed' };
  return {
    next,
    invitation,
    problem: await (viewer ? connect(viewer, profile) : signIn(headers, profile, invitation)),
  };
}

export async function disconnectDiscord(viewer: Viewer): Promise<void> {
  const member = requireRole(viewer, 'tester');
  const { id, hasPassword } = await ownAccount(member);
  if (!hasPassword) throw new Refusal('invalid', 'Set a password first, or you could not sign in again.');
  await database().$transaction(async (transaction) => {
    const { count } = await transaction.account.deleteMany({ where: { userId: id, providerId: 'discord' } });
    if (count > 0) await audit(transaction, member, 'discord.disconnected', { personId: id });
  });
}
