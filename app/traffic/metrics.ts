import type { Figures } from '@/analytics/figures';
import { changed, type Filter, filtersOf, selectionOf, withFilters } from './address';

export type Unit = 'count' | 'bytes' | 'share' | 'milliseconds';

interface MetricTraits {
  unit: Unit;
  /** The way in which a change is good news. */
  better?: 'up' | 'down';
  /** What picks out the requests behind it, and how the explorer sorts them. */
  filters?: Filter[];
  sort?: 'duration' | 'bytes';
}

const latency = { unit: 'milliseconds', better: 'down', sort: 'duration' } as const;

export type Metric = Exclude<keyof Figures, 'errors'>;

export const METRICS: Record<Metric, MetricTraits> = {
  visitors: { unit: 'count', better: 'up', filters: [{ key: 'bot', value: '' }] },
  pageViews: {
    unit: 'count',
    better: 'up',
    filters: [
      { key: 'kind', value: 'page' },
      { key: 'method', value: 'GET' },
      { key: 'status', value: '2xx' },
      { key: 'status', value: '304' },
    ],
  },
  requests: { unit: 'count', better: 'up' },
  bytes: { unit: 'bytes', sort: 'bytes' },
  errorRate: { unit: 'share', better: 'down', filters: [{ key: 'status', value: '5xx' }] },
  p50: latency,
  p95: latency,
  p99: latency,
};

export const METRIC_NAMES = Object.keys(METRICS) as Metric[];

/** The explorer's address for a figure. A key that is filtered already is left alone, as more values would widen it. */
export function requestsBehind(metric: Metric, address: URLSearchParams): URLSearchParams {
  const { filters = [], sort = '' } = METRICS[metric];
  const given = filtersOf(address);
  const isSettled = ({ key }: Filter) =>
    given.some((other) => other.key === key && !other.isNegated) || (key === 'bot' && address.get('bots') !== 'show');
  const added = filters.filter((filter) => !isSettled(filter));
  return changed(withFilters(selectionOf(address), [...given, ...added]), { sort });
}
