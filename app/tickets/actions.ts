'use server';

import { redirect } from 'next/navigation';
import { type Fields, handleForm } from '@/app/_server/form-action';
import { addComment } from '@/tracker/add-comment';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import type { FormState } from '@/ui/form';
import { changedFields } from './changed-fields';

/** A checkbox that is not ticked is not sent. */
const withPrivacy = (fields: Fields) => ({ ...fields, private: 'private' in fields });

export async function fileTicketAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    const { number } = await fileTicket(viewer, withPrivacy(fields));
    redirect(`/tickets/${number}`);
  });
}

export async function editTicketAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { number, revision, openedWith, ...fields }) => {
    const edit = { ...changedFields(withPrivacy(fields), String(openedWith)), revision: Number(revision) };
    const ticket = await editTicket(viewer, String(number), edit);
    redirect(`/tickets/${ticket.number}`);
  });
}

export async function triageAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { number, status, priority }) => {
    const edit = status ? { status } : { priority: priority === 'none' ? null : Number(priority) };
    await editTicket(viewer, String(number), edit);
  });
}

export async function commentAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { number, ...fields }) => {
    await addComment(viewer, String(number), fields);
  });
}
