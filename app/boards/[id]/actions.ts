'use server';

import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { handleForm } from '@/app/_server/form-action';
import { deleteBoard } from '@/gallery/delete-board';
import { renameBoard } from '@/gallery/rename-board';
import type { FormState } from '@/ui/form';

export async function renameAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id, title }) => {
    await renameBoard(viewer, String(id), { title });
    return { done: (await getTranslations('boards.manage'))('renamed') };
  });
}

export async function deleteAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { id }) => {
    await deleteBoard(viewer, String(id));
    redirect('/boards');
  });
}
