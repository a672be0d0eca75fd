'use server';

import { deleteView, saveView } from '@/accounts/saved-views';
import { handleForm } from '@/app/_server/form-action';
import type { FormState } from '@/ui/form';

export async function saveViewAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (viewer, fields) => void (await saveView(viewer, fields)));
}

export async function deleteViewAction(_: FormState, form: FormData): Promise<FormState> {
  return handleForm(form, async (viewer, fields) => void (await deleteView(viewer, fields)));
}
