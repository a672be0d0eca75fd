'use client';

import { useTranslations } from 'next-intl';
import { useId, useState } from 'react';
import { saveServiceAction } from '@/app/status/actions';
import { Select } from '@/ui/controls';
import { Field, Form, SubmitButton, TextField } from '@/ui/form';

type By = 'host' | 'router';

export function AddService({ choices }: { choices: Record<By, string[]> }) {
  const t = useTranslations('status.settings');
  const list = useId();
  const usualBy = choices.host.length === 0 && choices.router.length > 0 ? 'router' : 'host';
  const [by, setBy] = useState<By>(usualBy);
  return (
    <div onReset={() => setBy(usualBy)}>
      <Form action={saveServiceAction} resetWhenDone>
        <TextField name="name" label={t('name')} required maxLength={60} autoComplete="off" />
        <Field name="by" label={t('by')} hint={t('byHint')}>
          {(control) => (
            <Select {...control} defaultValue={usualBy} onChange={({ target }) => setBy(target.value as By)}>
              <option value="host">{t('host')}</option>
              <option value="router">{t('router')}</option>
            </Select>
          )}
        </Field>
        <TextField name="value" label={t(by)} list={list} placeholder={choices[by][0]} required autoComplete="off" />
        <datalist id={list}>
          {choices[by].map((choice) => (
            <option key={choice} value={choice} />
          ))}
        </datalist>
        <SubmitButton className="self-start">{t('add')}</SubmitButton>
      </Form>
    </div>
  );
}
