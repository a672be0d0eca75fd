'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { addToken, revokeToken } from '@/accounts/api-tokens';
import { disconnectDiscord } from '@/accounts/discord/sign-in';
import { editOwnAccount } from '@/accounts/own-account';
import { changePassword } from '@/accounts/passwords';
import { signOut } from '@/accounts/sessions';
import { handleForm } from '@/app/_server/form-action';
import { signInPath } from '@/app/_server/viewer';
import { deleteOwnAccount } from '@/portal/own-data/delete-account';
import type { FormState } from '@/ui/form';

const translations = () => getTranslations('account');

export async function renameAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await editOwnAccount(viewer, { name: fields.name });
    return { done: (await translations())('own.saved') };
  });
}

export async function changePasswordAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await changePassword(viewer, await headers(), fields);
    return { done: (await translations())('own.passwordChanged') };
  });
}

export async function addTokenAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => ({
    secret: await addToken(viewer, fields),
    done: (await translations())('tokens.added'),
  }));
}

export async function revokeTokenAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await revokeToken(viewer, fields);
  });
}

export async function switchMailAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await editOwnAccount(viewer, { wantsMail: 'wantsMail' in fields });
    return { done: (await translations())('own.saved') };
  });
}

export async function deleteAccountAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { password, eraseText }) => {
    await deleteOwnAccount(viewer, await headers(), { password, eraseText: Boolean(eraseText) });
    await signOut(await headers());
    redirect('/account/deleted');
  });
}

export async function signInAgainAction(): Promise<FormState> {
  await signOut(await headers());
  redirect(signInPath('/account/delete'));
}

export async function disconnectDiscordAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer) => {
    await disconnectDiscord(viewer);
  });
}
