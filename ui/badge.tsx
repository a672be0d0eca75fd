import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const TONES = {
  neutral: 'bg-sunken text-muted',
  signal: 'bg-signal/10 text-signal',
  green: 'bg-green/10 text-green',
  blue: 'bg-blue/10 text-blue',
  amber: 'bg-amber/10 text-amber',
  teal: 'bg-teal/10 text-teal',
  violet: 'bg-violet/10 text-violet',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-1 rounded px-1.5 py-0.5 text-xs font-medium whitespace-nowrap [&>svg]:size-3',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
