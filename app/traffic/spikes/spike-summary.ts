import { useTranslations } from 'next-intl';
import type { Spike } from '@/analytics/spikes/figures';
import type { Outage } from '@/analytics/status/figures';

/** Words a spike in one line, such as "6× the usual traffic, from Hacker News". */
export function useSpikeSummary(): (spike: Spike) => string {
  const t = useTranslations('spikes');
  return ({ requests, expected, referrer, path, causes }) => {
    const leading = (wanted: string) =>
      causes.find(({ dimension, share }) => dimension === wanted && share > 0.5)?.value;
    const named = { referrer: leading('source') ?? referrer, bot: leading('bot'), path };
    const [cause = 'none', name] = Object.entries(named).find(([, value]) => value) ?? [];
    const ratio = expected > 0 ? Number((requests / expected).toPrecision(2)) : 0;
    return t('summary', { ratio, cause, name: name ?? '' });
  };
}

/** Words a spike or an outage in one line. */
export function useHeadline(): (finding: Spike | Outage) => string {
  const t = useTranslations('spikes');
  const summaryOf = useSpikeSummary();
  return (finding) =>
    'causes' in finding
      ? summaryOf(finding)
      : t('down', { name: finding.host || t('wholeSite'), recovered: finding.recovered ? 'yes' : 'no' });
}
