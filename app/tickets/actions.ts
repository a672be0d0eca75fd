'use server';

import { redirect } from 'next/navigation';
import { handleForm } from '@/app/_server/form-action';
import { fileTicket } from '@/tracker/file-ticket';
import type { FormState } from '@/ui/form';

export async function fileTicketAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    // A checkbox that is not ticked is not sent.
    const { number } = await fileTicket(viewer, { ...fields, private: 'private' in fields });
    redirect(`/tickets/${number}`);
  });
}
