import { useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';
import { Card } from '@/ui/card';
import { type Series, TimeChart } from './time-chart';

const REFERRER_COLOURS = ['blue', 'amber', 'teal', 'violet', 'muted'];

export function RequestsOverTime({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic');
  const series: Series[] = [
    { name: t('timeline.answered'), colour: 'blue', valueAt: ({ requests, errors }) => requests - errors },
    { name: t('timeline.errors'), colour: 'signal-fill', valueAt: ({ errors }) => errors },
  ];
  return (
    <Card title={t('timeline.title')} aside={t(`steps.${figures.range.step}`)}>
      <TimeChart figures={figures} label={t('timeline.title')} series={series} className="h-60" />
    </Card>
  );
}

export function ReferrersOverTime({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic');
  const series = figures.leadingReferrers.map(
    (name, rank): Series => ({
      name,
      colour: REFERRER_COLOURS[rank] ?? 'muted',
      valueAt: ({ referrers }) => referrers[rank] ?? 0,
    }),
  );
  return (
    <Card title={t('referrers.overTime')} aside={t(`steps.${figures.range.step}`)}>
      <TimeChart figures={figures} label={t('referrers.overTime')} series={series} className="h-60 lg:h-93" />
    </Card>
  );
}
