'use server';

import { getTranslations } from 'next-intl/server';
import { handleForm } from '@/app/_server/form-action';
import { assign, unassign } from '@/gallery/instruments/assignments';
import { deleteUpload, editUpload } from '@/gallery/instruments/change-upload';
import type { FormState } from '@/ui/form';

export async function editAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, ...edit }) => {
    await editUpload(viewer, String(id), edit);
    return { done: (await getTranslations('instruments.upload'))('saved') };
  });
}

export async function deleteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await deleteUpload(viewer, String(id));
  });
}

export async function assignAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { key, ...fields }) => {
    await assign(viewer, { ...fields, key: key ? Number(key) : null });
  });
}

export async function unassignAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await unassign(viewer, fields);
  });
}
