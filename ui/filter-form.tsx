'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useTransition } from 'react';

const TYPING_PAUSE_MS = 250;

/** Keeps its fields in the page's address: it applies them as they change, and follows the address when that changes. */
export function FilterForm({ path, className, children }: { path: string; className?: string; children: ReactNode }) {
  const router = useRouter();
  const parameters = useSearchParams();
  const form = useRef<HTMLFormElement>(null);
  const waiting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const applied = useRef(parameters.toString());
  const [pending, startLoading] = useTransition();

  useEffect(() => {
    if (pending || parameters.toString() === applied.current) return;
    // A link or the Back button changed the address.
    applied.current = parameters.toString();
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? []) {
      if (field.type === 'checkbox') field.checked = parameters.has(field.name);
      else field.value = parameters.get(field.name) ?? '';
    }
  }, [parameters, pending]);

  useEffect(() => () => clearTimeout(waiting.current), []);

  function apply(event: SyntheticEvent<HTMLFormElement>, delayMs: number) {
    const fields = [...new FormData(event.currentTarget)].filter((field): field is [string, string] => field[1] !== '');
    clearTimeout(waiting.current);
    waiting.current = setTimeout(() => {
      applied.current = new URLSearchParams(fields).toString();
      startLoading(() => router.replace(applied.current ? `${path}?${applied.current}` : path, { scroll: false }));
    }, delayMs);
  }

  return (
    <form
      ref={form}
      action={path}
      aria-busy={pending}
      className={className}
      onChange={(event) => apply(event, event.target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE_MS)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event, 0);
      }}
    >
      {children}
    </form>
  );
}
