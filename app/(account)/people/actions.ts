'use server';

import { getTranslations } from 'next-intl/server';
import { makePasswordLink } from '@/accounts/passwords';
import { addPerson, setRole } from '@/accounts/people';
import { handleForm } from '@/app/_server/form-action';
import { isRefusal } from '@/platform/refusal';
import { banAuthor, pardonAuthor } from '@/tracker/ban-author';
import type { FormState } from '@/ui/form';

export async function setRoleAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await setRole(viewer, fields);
  });
}

export async function passwordLinkAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    const email = String(fields.email);
    await addPerson(viewer, { email, role: 'tester' }).catch((error: unknown) => {
      if (!isRefusal(error) || error.fields[0]?.code !== 'taken') throw error;
    });
    const t = await getTranslations('account.people');
    return { secret: await makePasswordLink(viewer, email), done: t('linkMade', { email }) };
  });
}

export async function banAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, reason, hideWriting }) => {
    await banAuthor(viewer, String(id), { reason, hideWriting: Boolean(hideWriting) });
  });
}

export async function liftBanAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await pardonAuthor(viewer, String(fields.id));
  });
}
