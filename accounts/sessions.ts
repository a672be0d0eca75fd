import { isAPIError } from 'better-auth/api';
import { z } from 'zod';
import { CLIENT_ADDRESS_HEADER } from '@/platform/client-address';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { fieldRefusal } from '@/platform/refusal';
import { auth } from './auth';
import { refuseTakenEmail } from './people';
import { email, LONGEST_PASSWORD, name, password } from './schemas';
import type { Member, Viewer } from './viewer';

// By address and account together, so that a stranger cannot lock an account, and by address alone against spraying.
const guessesAtOneAccount = rateLimit('wrong passwords for this account', 10, 10);
const guesses = rateLimit('wrong passwords', 100, 10);
const signUps = rateLimit('new accounts', 100, 60);

const addressOf = (headers: Headers) => headers.get(CLIENT_ADDRESS_HEADER) ?? '';

export const signUpInput = z.object({ name, email, password });

/** Makes a tester's account and signs it in. */
export async function signUp(headers: Headers, input: unknown): Promise<Member> {
  const body = parseInput(signUpInput, input);
  signUps.take(addressOf(headers));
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
  const address = addressOf(headers);
  guessesAtOneAccount.take(`${address} ${account}`);
  guesses.take(address);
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

export async function viewerOfSession(headers: Headers): Promise<Viewer> {
  if (!headers.has('cookie')) return null;
  const session = await auth().api.getSession({ headers });
  return session && { id: session.user.id, name: session.user.name, role: session.user.role };
}
