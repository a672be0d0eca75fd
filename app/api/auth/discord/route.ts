import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { finishDiscordSignIn } from '@/accounts/discord/sign-in';
import { currentViewer } from '@/app/_server/viewer';
import { returnPath } from '@/app/(account)/return-path';
import { DISCORD_COOKIE, discordCookieOptions } from './cookie';

/** Where Discord sends the browser back to. */
export async function GET({ url, headers }: Request) {
  const jar = await cookies();
  const viewer = await currentViewer();
  const cookie = jar.get(DISCORD_COOKIE)?.value;
  jar.set(DISCORD_COOKIE, '', { ...discordCookieOptions(), maxAge: 0 });
  const { next, invitation, problem } = await finishDiscordSignIn(viewer, headers, new URL(url).searchParams, cookie);
  if (!problem) redirect(returnPath(next));
  const query = new URLSearchParams({ discord: problem, next: returnPath(next) });
  if (viewer) redirect(`/account?${query}`);
  redirect(
    invitation && problem !== 'taken' ? `/sign-up?${query}#${encodeURIComponent(invitation)}` : `/sign-in?${query}`,
  );
}
