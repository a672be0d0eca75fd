'use server';

import { handleForm } from '@/app/_server/form-action';
import { markRead } from '@/tracker/notifications/inbox';
import type { FormState } from '@/ui/form';

/** Of the tickets in the form's `number` fields, or without any, of all. */
export async function markReadAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer) => {
    await markRead(viewer, { numbers: form.has('number') ? form.getAll('number').map(Number) : undefined });
  });
}
