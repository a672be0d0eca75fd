'use client';

import { useTranslations } from 'next-intl';
import { type ComponentProps, type KeyboardEvent, lazy, Suspense, useEffect, useRef, useState } from 'react';
import { Textarea } from './controls';
import { Field } from './form';

const Markdown = lazy(async () => ({ default: (await import('./markdown')).Markdown }));

function sendOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}

export function MarkdownField({
  name,
  label,
  ...textarea
}: { name: string; label: string } & ComponentProps<'textarea'>) {
  const t = useTranslations('ui');
  const text = useRef<HTMLTextAreaElement>(null);
  const [preview, setPreview] = useState<string>();
  const isPreviewing = preview !== undefined;

  useEffect(() => {
    const form = text.current?.form;
    const close = () => setPreview(undefined);
    form?.addEventListener('reset', close);
    return () => form?.removeEventListener('reset', close);
  }, []);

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
    <Field name={name} label={label} hint={t('markdownHint')} aside={toggle}>
      {(control) => (
        <>
          <div hidden={isPreviewing}>
            <Textarea ref={text} onKeyDown={sendOnCtrlEnter} {...control} {...textarea} />
          </div>
          {isPreviewing && (
            <div className="min-h-24 rounded-md border bg-canvas px-2.5 py-2">
              <Suspense>
                {preview ? <Markdown>{preview}</Markdown> : <p className="text-muted">{t('nothingToPreview')}</p>}
              </Suspense>
            </div>
          )}
        </>
      )}
    </Field>
  );
}
