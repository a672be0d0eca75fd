'use server';

import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { claimFirstAdmin } from '@/accounts/first-admin';
import { setPassword } from '@/accounts/passwords';
import { signIn, signOut, signUp } from '@/accounts/sessions';
import { handleForm } from '@/app/_server/form-action';
import type { FormState } from '@/ui/form';
import { returnPath } from './return-path';

export async function signInAction(_: FormState, form: FormData) {
  return handleForm(form, async (_viewer, fields) => {
    await signIn(await headers(), fields);
    redirect(returnPath(fields.next));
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
    await signIn(await headers(), await setPassword(fields));
    redirect('/');
  });
}
