import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { Link } from './link';

const VARIANTS = {
  primary: 'border-transparent bg-signal-fill text-white hover:brightness-90',
  plain: 'border-edge bg-surface hover:bg-sunken',
  quiet: 'border-transparent text-muted hover:bg-sunken hover:text-ink',
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  /** For an icon alone, which then needs an aria-label. */
  square?: boolean;
  className?: string;
}

/** For an element that must look like a button and is neither of those below, such as a download link. */
export function buttonClass({ variant = 'plain', square, className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex h-9 shrink-0 items-center justify-center gap-1.5 rounded-md border text-sm font-medium whitespace-nowrap transition-colors disabled:opacity-50 aria-pressed:bg-sunken aria-pressed:text-ink [&>svg]:size-4',
    square ? 'w-9' : 'px-3',
    VARIANTS[variant],
    className,
  );
}

export function Button({ variant, square, className, ...props }: ButtonLook & ComponentProps<'button'>) {
  return <button type="button" className={buttonClass({ variant, square, className })} {...props} />;
}

export function ButtonLink({ variant, square, className, ...props }: ButtonLook & ComponentProps<typeof Link>) {
  return <Link className={buttonClass({ variant, square, className })} {...props} />;
}
