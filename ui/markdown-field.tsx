'use client';

import { useTranslations } from 'next-intl';
import { type ComponentProps, type ComponentType, type KeyboardEvent, lazy, Suspense, useRef, useState } from 'react';
import { Textarea } from './controls';
import { Field } from './form';
import { type Suggest, useSuggestions } from './text-suggestions';
import { useFormReset } from './use-form-reset';

const Markdown = lazy(async () => ({ default: (await import('./markdown')).Markdown }));

function sendOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}

interface MarkdownFieldProps extends ComponentProps<'textarea'> {
  name: string;
  label: string;
  hint?: string;
  /** Shows the text as it will look, if that is more than plain Markdown. */
  Preview?: ComponentType<{ children: string }>;
  suggest?: Suggest;
}

/** A text past `maxLength` is kept and refused, where a plain textarea would cut a pasted log without a word. */
export function MarkdownField({
  name,
  label,
  hint,
  Preview = Markdown,
  suggest,
  maxLength = Number.POSITIVE_INFINITY,
  ...textarea
}: MarkdownFieldProps) {
  const t = useTranslations('ui');
  const text = useRef<HTMLTextAreaElement>(null);
  const [preview, setPreview] = useState<string>();
  const isPreviewing = preview !== undefined;
  const suggestions = useSuggestions(text, suggest);

  useFormReset(text, () => setPreview(undefined));

  function checkLength(field: HTMLTextAreaElement) {
    const { length } = field.value;
    field.setCustomValidity(length > maxLength ? t('tooLong', { length, limit: maxLength }) : '');
  }

  const toggle = (
    <button
      type="button"
      className="link -my-1 py-1 text-xs text-muted"
      onClick={() => setPreview(isPreviewing ? undefined : text.current?.value)}
    >
      {t(isPreviewing ? 'write' : 'preview')}
    </button>
  );
  return (
    <Field name={name} label={label} hint={hint ?? t('markdownHint')} aside={toggle}>
      {(control) => (
        <>
          <div hidden={isPreviewing} className="relative">
            <Textarea
              ref={text}
              onInvalid={() => setPreview(undefined)}
              onKeyDown={(event) => suggestions.takesKey(event) || sendOnCtrlEnter(event)}
              {...suggestions.control}
              onInput={({ currentTarget }) => checkLength(currentTarget)}
              {...control}
              {...textarea}
            />
            {suggestions.list}
          </div>
          {isPreviewing && (
            <div className="min-h-24 rounded-md border bg-canvas px-2.5 py-2">
              <Suspense>
                {preview ? <Preview>{preview}</Preview> : <p className="text-muted">{t('nothingToPreview')}</p>}
              </Suspense>
            </div>
          )}
        </>
      )}
    </Field>
  );
}
