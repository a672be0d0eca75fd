import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const KINDS = {
  info: { Icon: Info, look: 'border-blue/25 bg-blue/6 [&>svg]:text-blue' },
  success: { Icon: CircleCheck, look: 'border-green/25 bg-green/6 [&>svg]:text-green' },
  warning: { Icon: TriangleAlert, look: 'border-amber/25 bg-amber/6 [&>svg]:text-amber' },
  error: { Icon: CircleAlert, look: 'border-signal/25 bg-signal/6 [&>svg]:text-signal' },
};

export function Notice({
  kind = 'info',
  title,
  children,
}: {
  kind?: keyof typeof KINDS;
  title?: ReactNode;
  children: ReactNode;
}) {
  const { Icon, look } = KINDS[kind];
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      className={clsx('flex gap-2.5 rounded-md border px-3 py-2.5', look)}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 grow space-y-2 wrap-anywhere">
        {title && <p className="font-semibold">{title}</p>}
        <div>{children}</div>
      </div>
    </div>
  );
}
