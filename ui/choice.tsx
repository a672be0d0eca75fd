import { type ComponentProps, useId } from 'react';

/** A checkbox or a radio button, with its label and a line that explains it. */
export function Choice({ label, hint, ...input }: { label: string; hint: string } & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_1fr] gap-x-2.5">
      <input id={id} aria-describedby={`${id}-hint`} className="mt-0.5 size-4 accent-signal-fill" {...input} />
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <p id={`${id}-hint`} className="col-start-2 text-xs text-muted wrap-anywhere">
        {hint}
      </p>
    </div>
  );
}
