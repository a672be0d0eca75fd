import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

// 16px on phones, as iOS zooms in on anything smaller.
const CONTROL =
  'w-full rounded-md border border-edge bg-surface text-base text-ink -outline-offset-1 placeholder:text-muted disabled:opacity-50 aria-invalid:border-signal sm:text-sm';

export function Input({ className, ...props }: ComponentProps<'input'>) {
  return <input className={clsx(CONTROL, 'h-9 min-w-0 px-2.5', className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>) {
  return <textarea className={clsx(CONTROL, 'block px-2.5 py-2', className)} {...props} />;
}

/** `className` sizes the box around the control. */
export function Select({ className, ...props }: ComponentProps<'select'>) {
  return (
    <span className={clsx('relative block', className)}>
      <select className={clsx(CONTROL, 'h-9 appearance-none truncate pr-7 pl-2.5')} {...props} />
      <ChevronDown className="pointer-events-none absolute top-2.5 right-2 size-4 text-muted" />
    </span>
  );
}

/** A control under its caption, for filters and toolbars. A form's fields are in form.tsx. */
export function Labelled({ label, className, children }: { label: string } & ComponentProps<'label'>) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={clsx('flex min-w-0 flex-col gap-1', className)}>
      <span className="text-xs font-medium text-muted">{label}</span>
      {children}
    </label>
  );
}
