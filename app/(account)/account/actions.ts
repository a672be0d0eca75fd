'use server';

import { headers } from 'next/headers';
import { getTranslations } from 'next-intl/server';
import { addToken, revokeToken } from '@/accounts/api-tokens';
import { disconnectDiscord } from '@/accounts/discord/sign-in';
import { editOwnAccount } from '@/accounts/own-account';
import { changePassword } from '@/accounts/passwords';
import { handleForm } from '@/app/_server/form-action';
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

export async function disconnectDiscordAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer) => {
    await disconnectDiscord(viewer);
  });
}
