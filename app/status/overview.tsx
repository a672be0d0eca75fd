import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, CircleHelp, TriangleAlert } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { STATES } from '@/analytics/status/figures';
import type { PublicStatus } from '@/portal/public-status';
import { Card } from '@/ui/card';
import { Incidents } from './incidents';
import { FILLS, INKS } from './looks';
import { ServiceRow } from './service-row';

const BANNERS = {
  up: { Icon: CircleCheck, look: 'border-green/30 bg-green/8' },
  degraded: { Icon: TriangleAlert, look: 'border-amber/30 bg-amber/8' },
  down: { Icon: CircleAlert, look: 'border-signal/30 bg-signal/8' },
  unknown: { Icon: CircleHelp, look: 'bg-surface' },
};

export function Overview({ status: { state, checkedAt, services, incidents } }: { status: PublicStatus }) {
  const t = useTranslations('status');
  const format = useFormatter();
  const { Icon, look } = BANNERS[state];
  const names = services.filter((service) => service.state === state).map(({ name }) => name);
  const headline = state === 'up' && names.length < services.length ? 'upInPart' : state;
  const ongoing = incidents.filter((incident) => incident.state === 'ongoing');
  const past = incidents.filter((incident) => incident.state !== 'ongoing');
  return (
    <>
      <div className={clsx('flex items-center gap-3.5 rounded-lg border px-4 py-4', look)}>
        <Icon className={clsx('size-7 shrink-0', INKS[state])} />
        <div className="flex min-w-0 grow flex-wrap items-baseline justify-between gap-x-4">
          <p role="status" className="text-lg font-semibold tracking-tight wrap-anywhere">
            {t(`overall.${headline}`, { names: format.list(names), count: names.length })}
          </p>
          <p className="text-xs text-muted">{t('checked', { at: checkedAt })}</p>
        </div>
      </div>
      {ongoing.length > 0 && <Incidents title={t('incidents.now')} incidents={ongoing} />}
      <Card flush>
        <ul className="divide-y">
          {services.map((service) => (
            <ServiceRow key={service.name} service={service} />
          ))}
        </ul>
        <div className="flex flex-wrap gap-x-4 gap-y-1 border-t px-4 py-2.5 text-xs text-muted">
          {STATES.map((each) => (
            <span key={each} className="flex items-center gap-1.5">
              <span className={clsx('size-2.5 rounded-xs', FILLS[each])} />
              {t(`legend.${each}`)}
            </span>
          ))}
          <span className="sm:ml-auto">{t('utc')}</span>
        </div>
      </Card>
      <Incidents title={t('incidents.past')} incidents={past} />
    </>
  );
}
