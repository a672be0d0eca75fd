import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';
import { METRIC_NAMES, METRICS, type Metric } from '@/app/traffic/metrics';
import { useAmount } from '@/app/traffic/use-wording';

/** A tile has room for seven characters. */
const COMPACT_FROM = 1_000_000;

function Change({ metric, figures }: { metric: Metric; figures: TrafficDashboard }) {
  const t = useTranslations('traffic.change');
  const [format, amount] = [useFormatter(), useAmount()];
  const { unit, better } = METRICS[metric];
  const [now, before] = [figures[metric], figures.previous[metric]];
  if (now === null || before === null || figures.previous.isPartial || (before === 0 && unit !== 'share')) {
    return (
      <span title={t('none')} className="text-muted">
        –<span className="sr-only">{t('none')}</span>
      </span>
    );
  }
  // A rate changes by points, since a rise from 0.01% to 0.03% is not the alarm that +200% would be.
  const change = unit === 'share' ? Math.round(10_000 * (now - before)) / 100 : Math.round(100 * (now / before - 1));
  const signed = format.number(change, { signDisplay: 'exceptZero', notation: 'compact', maximumSignificantDigits: 3 });
  const colour = !better || !change ? 'text-muted' : change > 0 === (better === 'up') ? 'text-green' : 'text-signal';
  const against = t('against', { before: amount(unit, before) });
  return (
    <span title={against} className={colour}>
      {t(unit === 'share' ? 'points' : 'percent', { change: signed })}
      <span className="sr-only"> {against}</span>
    </span>
  );
}

interface TilesProps {
  figures: TrafficDashboard;
  chosen: Metric;
  onChoose(metric: Metric): void;
}

export function Tiles({ figures, chosen, onChoose }: TilesProps) {
  const t = useTranslations('traffic.metrics');
  const amount = useAmount();
  return (
    <div className="grid grid-cols-4 gap-px overflow-hidden rounded-t-[7px] border-b bg-line lg:grid-cols-8">
      {METRIC_NAMES.map((metric) => (
        <button
          key={metric}
          type="button"
          aria-pressed={metric === chosen}
          onClick={() => onChoose(metric)}
          className={clsx(
            'relative flex flex-col gap-0.5 py-2.5 pl-2 text-left whitespace-nowrap -outline-offset-2 sm:py-3 sm:pl-4',
            metric === chosen ? 'bg-surface shadow-[inset_0_2px_var(--color-blue)]' : 'bg-canvas hover:bg-surface',
          )}
        >
          <span className={clsx('text-xs font-medium', metric !== chosen && 'text-muted')}>{t(metric)}</span>{' '}
          <data
            value={figures[metric] ?? ''}
            className="font-mono text-base font-medium tracking-tight [word-spacing:-0.35em] sm:text-[1.375rem]/8"
          >
            {figures[metric] !== null && figures.approximate.includes(metric) && <span className="text-muted">≈</span>}
            {amount(METRICS[metric].unit, figures[metric], COMPACT_FROM)}
          </data>{' '}
          <span className="font-mono text-xs">
            <Change metric={metric} figures={figures} />
          </span>
        </button>
      ))}
    </div>
  );
}
