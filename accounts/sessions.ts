import { isAPIError } from 'better-auth/api';
import { getSessionCookie } from 'better-auth/cookies';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { networkOf } from '@/platform/client-network';
import { readRows } from '@/platform/database/reader';
import { HOUR_MS } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { processWide } from '@/platform/process-wide';
import { rateLimit } from '@/platform/rate-limit';
import { fieldRefusal } from '@/platform/refusal';
import { auth, cookiePrefix } from './auth';
import { admit } from './invitations';
import { refuseTakenEmail } from './people';
import { email, LONGEST_PASSWORD, name, password } from './schemas';
import type { Member, Viewer } from './viewer';

// By address and account together, so that a stranger cannot lock an account, and by address alone against spraying.
const guessesAtOneAccount = rateLimit('wrong passwords for this account', 10, 10);
const guesses = rateLimit('wrong passwords', 100, 10);
/** A right password costs as much to check as a wrong one. */
const passwordChecks = rateLimit('sign-ins', 500, 10);
export const signUps = rateLimit('new accounts', 100, 60);

export const signUpInput = z.object({ name, email, password });

/** Makes a tester's account and signs it in. `token` is the invitation's. */
export async function signUp(headers: Headers, input: unknown): Promise<Member> {
  const { token } = parseInput(z.object({ token: z.string().optional() }), input);
  return admit(token, () => createAccount(headers, input));
}

/** For a caller that has checked the right to an account. */
export async function createAccount(headers: Headers, input: unknown): Promise<Member> {
  const body = parseInput(signUpInput, input);
  signUps.take(networkOf(headers));
  await refuseTakenEmail(body.email);
  const { user } = await auth()
    .api.signUpEmail({ headers, body })
    .catch(async (error: unknown) => {
      // The same form, sent twice at once.
      await refuseTakenEmail(body.email);
      throw error;
    });
  return { id: user.id, name: user.name, role: user.role };
}

/** Runs a check of `account`'s password under the limits on guessing. */
export async function tryPassword(headers: Headers, account: string, check: () => Promise<unknown>): Promise<void> {
  const address = networkOf(headers);
  // First, so that an address which is refused cannot crowd others out of the limits' memory.
  guesses.take(address);
  try {
    guessesAtOneAccount.take(`${address} ${account}`);
    passwordChecks.take(address);
  } catch (error) {
    guesses.giveBack(address);
    throw error;
  }
  await check().catch((error: unknown) => {
    const isWrong = isAPIError(error) && error.statusCode < 500;
    throw isWrong ? fieldRefusal('password', 'wrong', 'The e-mail address or the password is wrong.') : error;
  });
  guessesAtOneAccount.giveBack(`${address} ${account}`);
  guesses.giveBack(address);
}

export async function signIn(headers: Headers, input: unknown): Promise<void> {
  const body = parseInput(z.object({ email, password: z.string().min(1).max(LONGEST_PASSWORD) }), input);
  await tryPassword(headers, body.email, () => auth().api.signInEmail({ headers, body }));
}

export async function signOut(headers: Headers): Promise<void> {
  await auth().api.signOut({ headers });
}

/** The session token inside each cookie that better-auth has verified. It sees the cookie again hourly, to renew it. */
const verifiedCookies = processWide(
  'verified cookies',
  () => new LRUCache<string, string>({ max: 20_000, ttl: HOUR_MS }),
);

/** The session and the account are read anew each time, so signing out, a ban and a change of role hold at once. */
export async function viewerOfSession(headers: Headers): Promise<Viewer> {
  const cookie = headers.has('cookie') && getSessionCookie(headers, { cookiePrefix: cookiePrefix() });
  if (!cookie) return null;
  let token = verifiedCookies.get().get(cookie);
  if (token === undefined) {
    token = (await auth().api.getSession({ headers }))?.session.token;
    if (token === undefined) return null;
    verifiedCookies.get().set(cookie, token);
  }
  const [member = null] = readRows<Member>(
    `SELECT u.id, u.name, u.role FROM Session s JOIN User u ON u.id = s.userId
     WHERE s.token = ? AND unixepoch(s.expiresAt) > unixepoch() AND u.bannedAt IS NULL`,
    token,
  );
  return member;
}
