import { useFormatter, useTranslations } from 'next-intl';
import type { Spike } from '@/analytics/spikes/figures';
import { narrowed, zoomedOn } from '@/app/traffic/address';
import { AddressLink, useNavigation } from '@/app/traffic/navigation';
import { useNames } from '@/app/traffic/use-wording';

/** Each cause leads to the dashboard around the spike, filtered by that cause. */
export function Causes({ spike }: { spike: Spike }) {
  const t = useTranslations('spikes');
  const format = useFormatter();
  const { ofValue } = useNames();
  const zoomed = zoomedOn(useNavigation().address, spike);
  if (spike.causes.length === 0) return <p className="text-muted">{t('noCause')}</p>;
  return (
    <div>
      <p className="mb-1 text-right text-xs text-muted">{t('shares', { counted: spike.counted })}</p>
      <ul>
        {spike.causes.map(({ dimension, value, extra, share }) => (
          <li key={`${dimension}=${value}`}>
            <AddressLink
              to={narrowed(zoomed, { key: dimension, value })}
              className="group -mx-2 flex items-center gap-3 rounded px-2 py-1 hover:bg-sunken"
            >
              <span className="w-16 shrink-0 text-xs text-muted">{t(`dimensions.${dimension}`)}</span>
              <span className="min-w-0 grow truncate link" title={value}>
                {ofValue(dimension, value)}
              </span>
              <span className="font-mono text-xs text-muted max-sm:hidden">{t('extra', { extra })}</span>
              <svg
                viewBox="0 0 1 1"
                preserveAspectRatio="none"
                aria-hidden="true"
                className="h-1.5 w-12 shrink-0 rounded-full bg-line sm:w-24"
              >
                <rect width={share} height={1} className="fill-amber" />
              </svg>
              <span className="w-9 shrink-0 text-right font-mono text-xs">
                {format.number(share, { style: 'percent' })}
              </span>
            </AddressLink>
          </li>
        ))}
      </ul>
    </div>
  );
}
