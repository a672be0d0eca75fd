'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './button';

/** A modal window, open for as long as it is rendered. Its children are a column that may scroll. */
export function Dialog({ title, onClose, children }: { title: ReactNode; onClose(): void; children: ReactNode }) {
  const t = useTranslations('ui');
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector<HTMLElement>('input, select, textarea')?.focus();
    // Closing it before it is removed gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop does what Escape does
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
      // Hidden until it is modal, or a child that takes the focus first would scroll the page to where it is rendered.
      className="mx-auto mt-[6dvh] open:flex max-h-[88dvh] w-2xl max-w-[calc(100vw-1rem)] flex-col rounded-lg border bg-surface text-ink shadow-lg backdrop:bg-black/50"
    >
      <div className="flex items-center justify-between gap-4 border-b py-1.5 pr-1.5 pl-4">
        <h2 id={id} className="text-base font-semibold">
          {title}
        </h2>
        <Button variant="quiet" square aria-label={t('close')} onClick={onClose}>
          <X />
        </Button>
      </div>
      {children}
    </dialog>
  );
}
