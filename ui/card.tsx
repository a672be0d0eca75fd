import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface CardProps {
  title?: ReactNode;
  /** Beside the title. */
  aside?: ReactNode;
  /** Without padding, for a table or a picture. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, aside, flush, className, children }: CardProps) {
  return (
    <section className={clsx('min-w-0 overflow-hidden rounded-lg border bg-surface', className)}>
      {title && (
        <div className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 gap-y-1 border-b px-4 py-2">
          <h2 className="font-semibold">{title}</h2>
          {aside && <div className="text-muted">{aside}</div>}
        </div>
      )}
      {flush ? children : <div className="p-4">{children}</div>}
    </section>
  );
}
