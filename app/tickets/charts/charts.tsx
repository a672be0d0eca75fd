import { useFormatter, useTranslations } from 'next-intl';
import { AGES, type TicketCharts } from '@/tracker/charts/schemas';
import { colour } from '@/ui/colour';
import { ChartCard } from './chart-card';

const faint = (token: string) => `color-mix(in srgb, ${colour(token)} 45%, ${colour('surface')})`;
const AGE_COLOURS = {
  day: faint('teal'),
  week: colour('teal'),
  month: faint('amber'),
  quarter: colour('amber'),
  older: colour('signal-fill'),
};

function Totals({ flow, timeToFix: { medianDays } }: TicketCharts) {
  const t = useTranslations('releases.charts');
  const format = useFormatter();
  const sum = (key: 'opened' | 'closed') => format.number(flow.reduce((total, step) => total + step[key], 0));
  function duration(days: number) {
    const [unit, amount] = days < 2 ? ['hour', days * 24] : ['day', days];
    return format.number(amount, { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 });
  }
  const totals = [
    [t('opened'), sum('opened')],
    [t('closed'), sum('closed')],
    [t('openNow'), format.number(flow.at(-1)?.open ?? 0)],
    [t('medianFix'), medianDays === null ? '–' : duration(medianDays)],
  ];
  return (
    <dl className="grid grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line sm:grid-cols-4">
      {totals.map(([name, value]) => (
        <div key={name} className="bg-surface px-4 py-3">
          <dt className="text-xs font-medium text-muted">{name}</dt>
          <dd className="font-mono text-xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Charts({ charts }: { charts: TicketCharts }) {
  const t = useTranslations('releases.charts');
  const tickets = useTranslations('tickets');
  const format = useFormatter();
  const { step, flow, ages, timeToFix } = charts;
  // A step's day is in the viewer's zone already.
  const dayName = (start: string) =>
    format.dateTime(new Date(start), {
      timeZone: 'UTC',
      month: 'short',
      ...(step === 'month' ? { year: 'numeric' } : { day: 'numeric' }),
    });
  const byPriority = <Row extends { priority: number | null }>(rows: Row[]) => ({
    rows: rows.map((row) => ({ ...row, label: tickets('priority', { level: String(row.priority) }) })),
    rowHeading: tickets('fields.priority'),
    isSideways: true,
  });
  return (
    <>
      <Totals {...charts} />
      <ChartCard
        title={t('flow')}
        rowHeading={t(`steps.${step}`)}
        rows={flow.map((row) => ({ ...row, label: dayName(row.start) }))}
        series={[
          { key: 'opened', name: t('opened'), colour: faint('blue') },
          { key: 'closed', name: t('closed'), colour: colour('green') },
          { key: 'open', name: t('open'), colour: colour('signal'), isLine: true },
        ]}
      />
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <ChartCard
          title={t('age')}
          {...byPriority(ages)}
          isStacked
          series={AGES.map((key) => ({ key, name: t(`ages.${key}`), colour: AGE_COLOURS[key] }))}
        />
        <ChartCard
          title={t('fix')}
          {...byPriority(timeToFix.byPriority)}
          hasFractions
          series={[
            { key: 'fixed', name: t('fixed') },
            { key: 'medianDays', name: t('medianDays'), colour: colour('green') },
            { key: 'p90Days', name: t('p90Days'), colour: faint('green') },
          ]}
        />
      </div>
    </>
  );
}
