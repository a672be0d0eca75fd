import { useFormatter, useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';

const BYTE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte', 'terabyte', 'petabyte'];

export function Totals({ figures: { requests, visitors, bytes, timeline } }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic.totals');
  const format = useFormatter();
  const errors = timeline.reduce((sum, point) => sum + point.errors, 0);
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), BYTE_UNITS.length - 1);
  const totals = {
    requests: format.number(requests),
    visitors: format.number(visitors),
    bytes: format.number(bytes / 1000 ** power, {
      style: 'unit',
      unit: BYTE_UNITS[power],
      unitDisplay: power === 0 ? 'long' : 'short',
      maximumSignificantDigits: 3,
    }),
    errors: format.number(errors / requests, { style: 'percent', maximumSignificantDigits: 2 }),
  };
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line lg:grid-cols-4">
      {(Object.keys(totals) as (keyof typeof totals)[]).map((name) => (
        <div key={name} className="bg-surface px-4 py-3">
          <dt className="text-xs font-medium text-muted">{t(name)}</dt>
          <dd className="mt-1 font-mono text-2xl font-medium tracking-tight">{totals[name]}</dd>
          <dd className="mt-0.5 text-xs text-muted">{t(`${name}Hint`, { count: errors })}</dd>
        </div>
      ))}
    </dl>
  );
}
