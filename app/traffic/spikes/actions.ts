'use server';

import { handleForm } from '@/app/_server/form-action';
import { addEvent, deleteEvent } from '@/portal/events';
import type { FormState } from '@/ui/form';

export async function addEventAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    await addEvent(viewer, { ...fields, kind: 'note' });
  });
}

export async function deleteEventAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await deleteEvent(viewer, String(id));
  });
}
