'use server';

import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { setDefaultQuotas, setQuota } from '@/accounts/storage';
import { handleForm } from '@/app/_server/form-action';
import { forgetLog } from '@/portal/admin/logs';
import { setRetention } from '@/portal/admin/retention';
import { addSite, removeSite } from '@/portal/admin/sites';
import { deletePerson } from '@/portal/own-data/delete-account';
import type { FormState } from '@/ui/form';

const saved = async () => ({ done: (await getTranslations('admin.access'))('saved') });

export async function addSiteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await addSite(viewer, fields);
  });
}

export async function removeSiteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await removeSite(viewer, String(fields.host));
  });
}

/** The form that sends a number is the one that showed what it removes. */
export async function setRetentionAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { days }) => {
    await setRetention(viewer, { days: days ? Number(days) : null, confirm: true });
    redirect('/admin/retention');
  });
}

export async function forgetSourceAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await forgetLog(viewer, String(fields.source));
  });
}

export async function setDefaultQuotasAction(_: FormState, form: FormData) {
  return handleForm(form, (viewer, fields) => setDefaultQuotas(viewer, fields).then(saved));
}

export async function setQuotaAction(_: FormState, form: FormData) {
  return handleForm(form, (viewer, fields) => setQuota(viewer, String(fields.id), fields).then(saved));
}

export async function deletePersonAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, email, eraseText }) => {
    await deletePerson(viewer, String(id), { email, eraseText: Boolean(eraseText) });
    redirect(`/admin/audit?q=${id}`);
  });
}
