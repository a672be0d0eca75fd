import { useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';
import type { Metric } from '@/app/traffic/metrics';

const REFERRER_COLOURS = ['blue', 'amber', 'teal', 'violet', 'muted'];

export interface Series {
  name: string;
  /** One of the colour tokens. */
  colour: string;
  /** One for each step; null where there is nothing to measure. */
  values: (number | null)[];
  /** Only for the previous period: when its steps began. */
  times?: string[];
}

/** Before the log begins nothing is known, which is not the same as no traffic. */
export function previousValues({ timeline, isPartial }: TrafficDashboard['previous'], metric: Metric) {
  const firstKnown = isPartial ? timeline.findIndex(({ requests }) => requests > 0) : 0;
  return timeline.map((point, step) => (step < firstKnown ? null : point[metric]));
}

/** What the chart draws: a metric against the previous period, or the requests of the leading referrers. */
export function useSeries(figures: TrafficDashboard, metric: Metric, byReferrer: boolean): Series[] {
  const t = useTranslations('traffic');
  const { timeline, previous, leadingReferrers } = figures;
  if (byReferrer) {
    return leadingReferrers.map((name, rank) => ({
      name,
      colour: REFERRER_COLOURS[rank] ?? 'muted',
      values: timeline.map(({ referrers }) => referrers[rank] ?? 0),
    }));
  }
  const current = {
    name: t(`metrics.${metric}`),
    colour: metric === 'errorRate' ? 'signal' : 'blue',
    values: timeline.map((point) => point[metric]),
  };
  if (previous.requests === 0) return [current];
  const times = previous.timeline.map(({ time }) => time);
  return [current, { name: t('chart.previous'), colour: 'edge', values: previousValues(previous, metric), times }];
}
