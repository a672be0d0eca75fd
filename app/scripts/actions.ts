'use server';

import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { handleForm } from '@/app/_server/form-action';
import { boardPath } from '@/app/boards/addresses';
import { bindScript, unbindScript } from '@/gallery/bindings/bind-script';
import { publishScript, withdrawScript } from '@/gallery/bindings/publish-script';
import type { FormState } from '@/ui/form';

export async function saveAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { board, typeId, source }) => {
    if (board) await bindScript(viewer, String(board), String(typeId), { source });
    else await publishScript(viewer, typeId, { source });
    return { done: (await getTranslations('scripts'))(board ? 'bind.done' : 'publish.done') };
  });
}

export async function removeAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, { board, typeId }) => {
    if (board) await unbindScript(viewer, String(board), String(typeId));
    else await withdrawScript(viewer, String(typeId));
    redirect(board ? boardPath(String(board)) : '/scripts');
  });
}
