'use server';

import { getTranslations } from 'next-intl/server';
import { handleForm } from '@/app/_server/form-action';
import { addWebhook, removeWebhook, testWebhook } from '@/portal/webhooks';
import type { FormState } from '@/ui/form';

export async function addWebhookAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { url, shape, allowPrivateAddress }) => {
    const t = await getTranslations('webhooks');
    const topics = form.getAll('topics');
    if (topics.length === 0) return { error: t('chooseTopic') };
    const { secret } = await addWebhook(viewer, {
      url,
      shape,
      topics,
      allowPrivateAddress: Boolean(allowPrivateAddress),
    });
    return shape === 'json' ? { done: t('addedWithSecret'), secret } : { done: t('added') };
  });
}

export async function testWebhookAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await testWebhook(viewer, id);
    return { done: (await getTranslations('webhooks'))('tested') };
  });
}

export async function removeWebhookAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await removeWebhook(viewer, id);
  });
}
