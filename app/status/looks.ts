import type { State } from '@/analytics/status/figures';

export const FILLS: Record<State, string> = {
  up: 'bg-green/75',
  degraded: 'bg-amber/60',
  down: 'bg-signal-fill',
  unknown: 'bg-line',
};

export const INKS: Record<State, string> = {
  up: 'text-green',
  degraded: 'text-amber',
  down: 'text-signal',
  unknown: 'text-muted',
};

/** The values of the `duration` message. */
export const durationOf = (minutes: number) => ({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
