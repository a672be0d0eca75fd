import { refresh } from 'next/cache';
import { getTranslations } from 'next-intl/server';
import type { Viewer } from '@/accounts/viewer';
import { isRefusal, type Refusal } from '@/platform/refusal';
import type { FormState } from '@/ui/form';
import { currentViewer } from './viewer';

export type Fields = Record<string, FormDataEntryValue>;

async function explain(refusal: Refusal): Promise<FormState> {
  const t = await getTranslations('shell');
  if (refusal.fields.length > 0) {
    const fields = refusal.fields.map(({ field, code, limit = 0 }) => [field, t(`fieldProblems.${code}`, { limit })]);
    return { fields: Object.fromEntries(fields) };
  }
  return { error: t(`refusals.${refusal.kind}`, { cause: refusal.message }) };
}

/** The body of a server action: hands `work` the caller and the form, and words a refusal for the form to show. */
export async function handleForm(
  form: FormData,
  work: (viewer: Viewer, fields: Fields) => Promise<FormState | undefined>,
): Promise<FormState> {
  // React adds fields of its own to a form that is sent before the page's scripts have loaded.
  const fields = Object.fromEntries([...form].filter(([name]) => !name.startsWith('$ACTION')));
  try {
    const state = await work(await currentViewer(), fields);
    refresh();
    return state ?? {};
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // The form then carries the newest revision, so that saving again is a choice to replace it.
    if (error.kind === 'conflict') refresh();
    return explain(error);
  }
}
