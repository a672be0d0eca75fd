'use server';

import { cookies, headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { beginDiscordSignIn } from '@/accounts/discord/sign-in';
import { claimFirstAdmin } from '@/accounts/first-admin';
import { unsubscribe } from '@/accounts/own-account';
import { askForPasswordMail, setPassword } from '@/accounts/passwords';
import { signIn, signOut, signUp } from '@/accounts/sessions';
import { handleForm } from '@/app/_server/form-action';
import { DISCORD_COOKIE, discordCookieOptions } from '@/app/api/auth/discord/cookie';
import { isRefusal } from '@/platform/refusal';
import type { FormState } from '@/ui/form';
import { returnPath } from './return-path';

/** A form words "forbidden" in general terms, but someone who is banned is owed the reason. */
async function explainBan(error: unknown): Promise<FormState> {
  if (!isRefusal(error) || error.kind !== 'forbidden') throw error;
  return { error: (await getTranslations('account.signIn'))('banned', { cause: error.message }) };
}

export async function signInAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    return signIn(await headers(), fields).then(() => redirect(returnPath(fields.next)), explainBan);
  });
}

export async function signUpAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    await signUp(await headers(), fields);
    redirect(returnPath(fields.next));
  });
}

export async function signOutAction(): Promise<FormState> {
  await signOut(await headers());
  redirect('/');
}

export async function claimFirstAdminAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await claimFirstAdmin(viewer, await headers(), fields);
    redirect('/');
  });
}

export async function setPasswordAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    return setPassword(fields).then(async (credentials) => {
      await signIn(await headers(), credentials);
      redirect('/');
    }, explainBan);
  });
}

export async function askForPasswordMailAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    await askForPasswordMail(await headers(), fields);
    return { done: (await getTranslations('account.forgot'))('asked', { email: String(fields.email) }) };
  });
}

export async function unsubscribeAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    await unsubscribe(String(fields.token));
    return { done: (await getTranslations('account.unsubscribe'))('done') };
  });
}

export async function discordAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    const { address, cookie } = beginDiscordSignIn(viewer, returnPath(fields.next), String(fields.token ?? ''));
    (await cookies()).set(DISCORD_COOKIE, cookie, discordCookieOptions());
    redirect(address);
  });
}
