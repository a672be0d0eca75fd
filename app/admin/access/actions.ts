'use server';

import { getTranslations } from 'next-intl/server';
import { invite, revokeInvitation } from '@/accounts/invitations';
import { setSiteAccess } from '@/accounts/site-access';
import { handleForm } from '@/app/_server/form-action';
import type { FormState } from '@/ui/form';

export async function setAccessAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await setSiteAccess(viewer, fields);
    return { done: (await getTranslations('admin.access'))('saved') };
  });
}

export async function inviteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    const filled = Object.entries(fields).filter(([, value]) => String(value).trim());
    const { link, email } = await invite(viewer, Object.fromEntries(filled));
    const t = await getTranslations('admin.invitations');
    return { secret: link, done: email ? t('mailed', { email }) : t('made') };
  });
}

export async function revokeInvitationAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await revokeInvitation(viewer, String(fields.id));
  });
}
