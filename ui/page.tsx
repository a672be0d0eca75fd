import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const WIDTHS = { wide: 'max-w-6xl', text: 'max-w-3xl', form: 'max-w-md sm:pt-16' };

interface PageProps {
  title?: ReactNode;
  /** A line under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

/** A page's column, with its heading. Its children are spaced apart. */
export function Page({ title, lead, actions, width = 'wide', children }: PageProps) {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-5 px-4 pt-6 pb-16 sm:px-6', WIDTHS[width])}>
      {title && (
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0 grow basis-40">
            <h1 className="text-2xl/9 font-semibold tracking-tight wrap-anywhere">{title}</h1>
            {lead && <div className="mt-0.5 text-muted wrap-anywhere">{lead}</div>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </div>
  );
}

interface EmptyStateProps {
  icon: ReactNode;
  title: ReactNode;
  action?: ReactNode;
  heading?: 'h1' | 'h2' | 'h3';
  children?: ReactNode;
}

/** Says why there is nothing here, and what to do next. */
export function EmptyState({ icon, title, action, heading: Heading = 'h2', children }: EmptyStateProps) {
  return (
    <div className="flex flex-col items-center px-4 py-14 text-center">
      <div className="mb-4 rounded-lg border bg-sunken p-3 text-muted [&>svg]:size-6">{icon}</div>
      <Heading className="text-base font-semibold">{title}</Heading>
      {children && <div className="mt-1 max-w-md text-muted">{children}</div>}
      {action && <div className="mt-5">{action}</div>}
    </div>
  );
}

/** A whole page that could not show what was asked for. */
export function DeadEnd(props: EmptyStateProps) {
  return (
    <Page width="form">
      <EmptyState heading="h1" {...props} />
    </Page>
  );
}
