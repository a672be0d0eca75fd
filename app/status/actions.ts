'use server';

import { redirect } from 'next/navigation';
import type { Viewer } from '@/accounts/viewer';
import { type Fields, handleForm } from '@/app/_server/form-action';
import { ticketForIncident } from '@/portal/incident-ticket';
import { addIncidentNote, deleteIncidentNote } from '@/portal/incidents';
import { moveServiceUp, removeService, saveService } from '@/portal/services';
import type { FormState } from '@/ui/form';

const apply = (form: FormData, change: (viewer: Viewer, fields: Fields) => Promise<void>) =>
  handleForm(form, (viewer, fields) => change(viewer, fields).then(() => undefined));

export async function saveServiceAction(_: FormState, form: FormData) {
  return apply(form, saveService);
}

export async function removeServiceAction(_: FormState, form: FormData) {
  return apply(form, removeService);
}

export async function moveServiceUpAction(_: FormState, form: FormData) {
  return apply(form, moveServiceUp);
}

export async function addNoteAction(_: FormState, form: FormData) {
  return apply(form, addIncidentNote);
}

export async function deleteNoteAction(_: FormState, form: FormData) {
  return apply(form, deleteIncidentNote);
}

export async function incidentTicketAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => redirect(`/tickets/${await ticketForIncident(viewer, fields)}`));
}
