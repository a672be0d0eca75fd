'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Textarea } from '@/ui/controls';
import { Field, Form, SubmitButton } from '@/ui/form';
import { addNoteAction } from './actions';

/** The children say which incident it is for. */
export function NoteForm({ children }: { children: ReactNode }) {
  const t = useTranslations('status.incidents');
  return (
    <details>
      <summary className="w-fit font-medium text-muted hover:text-ink">{t('addNote')}</summary>
      <Form action={addNoteAction} resetWhenDone className="mt-3 flex flex-col gap-3">
        {children}
        <Field name="text" label={t('note')} hint={t('noteHint')}>
          {(control) => <Textarea {...control} rows={3} required />}
        </Field>
        <SubmitButton className="self-start">{t('publish')}</SubmitButton>
      </Form>
    </details>
  );
}
