'use server';

import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { handleForm } from '@/app/_server/form-action';
import { deleteBoard, deleteVersion } from '@/gallery/delete-board';
import { editBoard } from '@/gallery/edit-board';
import { dismissReports, reportBoard } from '@/gallery/reports';
import { restoreBoard, takeDownBoard } from '@/gallery/take-down';
import type { FormState } from '@/ui/form';
import { boardPath } from './addresses';

export async function editAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, ...edit }) => {
    redirect(boardPath((await editBoard(viewer, String(id), edit)).id));
  });
}

export async function deleteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await deleteBoard(viewer, String(id));
    redirect('/boards');
  });
}

export async function deleteVersionAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, number }) => {
    await deleteVersion(viewer, String(id), String(number));
  });
}

export async function reportAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, reason }) => {
    await reportBoard(viewer, String(id), { reason });
    return { done: (await getTranslations('boards.report'))('done') };
  });
}

export async function dismissAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await dismissReports(viewer, String(id));
  });
}

export async function takeDownAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, reason }) => {
    await takeDownBoard(viewer, String(id), { reason });
  });
}

export async function restoreAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await restoreBoard(viewer, String(id));
  });
}
