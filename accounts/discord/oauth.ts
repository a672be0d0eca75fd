// Discord's side of the OAuth 2 code flow. Its access token is used once, for the profile, and not kept.
import { z } from 'zod';
import { Refusal } from '@/platform/refusal';
import { hashToken } from '@/platform/secrets';
import { invalid, settings, variable } from '@/platform/settings';

const TIMEOUT_MS = 10_000;
export const CALLBACK_PATH = '/api/auth/discord';

/** Undefined while Discord sign-in is off. Refuses a setting that is wrong. */
export function discordSettings(): { id: string; secret: string; origin: string } | undefined {
  const id = variable('DISCORD_CLIENT_ID');
  const secret = variable('DISCORD_CLIENT_SECRET');
  if (!id && !secret) return undefined;
  if (!id || !secret) throw new Refusal('invalid', 'Set both DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET, or neither.');
  const address = variable('DISCORD_URL') ?? 'https://discord.com';
  if (!/^https?:/.test(address) || !URL.parse(address)) throw invalid('DISCORD_URL', 'an http or https address');
  return { id, secret, origin: new URL(address).origin };
}

function application() {
  const found = discordSettings();
  if (!found) throw new Refusal('unavailable', 'Discord sign-in is not set up on this portal.');
  return found;
}

export function consentAddress(state: string, verifier: string): string {
  const { id, origin } = application();
  return `${origin}/oauth2/authorize?${new URLSearchParams({
    response_type: 'code',
    client_id: id,
    scope: 'identify email',
    redirect_uri: settings.origin + CALLBACK_PATH,
    state,
    code_challenge: hashToken(verifier),
    code_challenge_method: 'S256',
  })}`;
}

const profile = z.object({
  id: z.string().min(1),
  username: z.string(),
  global_name: z.string().nullish(),
  email: z.string().nullish(),
  verified: z.boolean().nullish(),
});
export type DiscordProfile = z.output<typeof profile>;

async function ask<Answer extends z.ZodType>(path: string, request: RequestInit, answer: Answer) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(application().origin + path, { ...request, signal, redirect: 'error' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return answer.parse(await response.json());
}

export async function profileOfCode(code: string, verifier: string): Promise<DiscordProfile> {
  const { id, secret } = application();
  const body = new URLSearchParams({
    grant_type: 'authorization_code',
    client_id: id,
    client_secret: secret,
    redirect_uri: settings.origin + CALLBACK_PATH,
    code,
    code_verifier: verifier,
  });
  const granted = await ask('/api/oauth2/token', { method: 'POST', body }, z.object({ access_token: z.string() }));
  return ask('/api/users/@me', { headers: { Authorization: `Bearer ${granted.access_token}` } }, profile);
}
