import { useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';
import { changed, EXPLORER_PATH, hrefOf } from '@/app/traffic/address';
import { METRIC_NAMES, METRICS, requestsBehind } from '@/app/traffic/metrics';
import { useNavigation } from '@/app/traffic/navigation';
import type { Annotations } from '@/app/traffic/spikes/use-annotations';
import { Link } from '@/ui/link';
import { SeriesName } from './chart-overlay';
import { useSeries } from './series';
import { Tiles } from './tiles';
import { TimeChart } from './time-chart';

/** The `metric` of the chart that has a line for each leading referrer. */
const BY_REFERRER = 'referrers';

/** The figures, over the chart of the one that is chosen. */
export function Overview({ figures, annotations }: { figures: TrafficDashboard; annotations: Annotations }) {
  const t = useTranslations('traffic');
  const { address, go } = useNavigation();
  const asked = address.get('metric');
  const hasReferrers = figures.leadingReferrers.length > 0;
  const byReferrer = asked === BY_REFERRER && hasReferrers;
  const metric = METRIC_NAMES.find((name) => name === asked) ?? (asked || !figures.visitors ? 'requests' : 'visitors');
  const series = useSeries(figures, metric, byReferrer);
  const isApproximate = figures.approximate.includes(byReferrer ? 'leadingReferrers' : metric);
  const choose = (name: string) => go(changed(address, { metric: name }), { replace: true });
  return (
    <section aria-label={t('chart.title')} className="rounded-lg border bg-surface">
      <Tiles figures={figures} chosen={metric} onChoose={choose} />
      <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1 px-4 pt-3">
        <h2 className="font-semibold">{t(`chart.per.${figures.range.step}`, { metric: t(`metrics.${metric}`) })}</h2>
        <p className="grow text-xs text-muted max-md:order-last max-md:w-full">
          {t(`meanings.${metric}`, { requests: figures.requests, errors: figures.errors })}{' '}
          {isApproximate && t('chart.approximate')}
        </p>
        {hasReferrers && (
          <label className="ml-auto flex items-center gap-1.5 self-center text-xs text-muted">
            <input
              type="checkbox"
              checked={byReferrer}
              onChange={() => choose(byReferrer ? 'requests' : BY_REFERRER)}
            />
            {t('chart.byReferrer')}
          </label>
        )}
      </div>
      <TimeChart {...{ figures, series, isApproximate, annotations }} unit={METRICS[metric].unit} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 pt-1 pb-3 text-xs text-muted peer-has-[[role=slider]:focus-visible]:*:data-[for=keys]:block peer-has-[[role=slider]:focus-visible]:*:data-[for=pointer]:hidden">
        {series.map((one) => (
          <SeriesName key={one.name} series={one} />
        ))}
        <p data-for="pointer" className="ml-auto">
          {t('chart.drag')}
        </p>
        <p data-for="keys" className="ml-auto hidden">
          {t('chart.keys')}
        </p>
        <Link href={hrefOf(EXPLORER_PATH, requestsBehind(metric, address))} className="link">
          {t('chart.requests')}
        </Link>
      </div>
    </section>
  );
}
