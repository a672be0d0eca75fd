'use client';

import { clsx } from 'clsx';
import { CalendarX, DatabaseZap } from 'lucide-react';
import { useTimeZone, useTranslations } from 'next-intl';
import type { TrafficDashboard } from '@/analytics/figures';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Notice } from '@/ui/notice';
import { EmptyState, Page } from '@/ui/page';
import { Paths, Referrers, Statuses } from './breakdowns';
import { ReferrersOverTime, RequestsOverTime } from './charts';
import { RangePicker } from './range-picker';
import { MissingHeaders, Setup } from './setup';
import { Totals } from './totals';
import { type Reading, useLiveFigures } from './use-live-figures';

function Figures({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic');
  if (figures.requests === 0) {
    const action = <ButtonLink href="/traffic?range=all">{t('empty.action')}</ButtonLink>;
    return (
      <Card flush>
        <EmptyState icon={<CalendarX />} title={t('empty.title')} action={action}>
          {t('empty.text')}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      {figures.range.isStandIn && <Notice>{t('range.standIn')}</Notice>}
      {figures.missingHeaders.length > 0 && <MissingHeaders headers={figures.missingHeaders} />}
      <Totals figures={figures} />
      <RequestsOverTime figures={figures} />
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Referrers figures={figures} />
        {figures.leadingReferrers.length > 0 && <ReferrersOverTime figures={figures} />}
        <Paths figures={figures} />
        <Statuses figures={figures} />
      </div>
    </>
  );
}

export function LiveDashboard({ initial, query }: { initial: Reading; query: string }) {
  const t = useTranslations('traffic');
  const timezone = useTimeZone() ?? 'UTC';
  const { figures, outage, isLive } = useLiveFigures(initial, query);
  const lamp = (
    <span role="status" className="flex h-9 items-center gap-2 text-muted">
      <span className={clsx('size-2 rounded-full', isLive ? 'bg-green' : 'bg-edge')} />
      {t(isLive ? 'live.on' : 'live.off')}
    </span>
  );
  return (
    <Page title={t('title')} lead={t('lead', { timezone: timezone.replaceAll('_', ' ') })} actions={lamp}>
      {outage && (
        <Card flush>
          <EmptyState icon={<DatabaseZap />} title={t('unavailable.title')}>
            <p>{t('unavailable.text')}</p>
            <p className="mt-3 font-mono text-xs wrap-anywhere">{outage}</p>
          </EmptyState>
        </Card>
      )}
      {figures?.hasTraffic === false && <Setup />}
      {figures?.hasTraffic && (
        <RangePicker range={figures.range}>
          <Figures figures={figures} />
        </RangePicker>
      )}
    </Page>
  );
}
