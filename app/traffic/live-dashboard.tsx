'use client';

import { clsx } from 'clsx';
import { List } from 'lucide-react';
import { useTimeZone, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TrafficDashboard } from '@/analytics/figures';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { EXPLORER_PATH, hrefOf, selectionOf } from './address';
import { Breakdowns } from './breakdowns/breakdowns';
import { Overview } from './chart/overview';
import { useNavigation } from './navigation';
import { MissingHeaders, Setup } from './setup';
import { SpikePanel } from './spikes/spike-panel';
import { useAnnotations } from './spikes/use-annotations';
import { Failed, NoMatch } from './states';
import { Toolbar } from './toolbar/toolbar';
import { type FiguresOfQuery, useLiveFigures } from './use-live-figures';

function Figures({ figures }: { figures: TrafficDashboard }) {
  const t = useTranslations('traffic');
  const { from, to, timezone, isStandIn } = figures.range;
  const annotations = useAnnotations({ from, to });
  return (
    <>
      {isStandIn && <Notice>{t('range.standIn')}</Notice>}
      {figures.missingHeaders.length > 0 && <MissingHeaders headers={figures.missingHeaders} />}
      {figures.requests > 0 ? <Overview figures={figures} annotations={annotations} /> : <NoMatch />}
      <SpikePanel annotations={annotations} timezone={timezone} />
      {figures.requests > 0 && <Breakdowns figures={figures} />}
    </>
  );
}

export function LiveDashboard({ initial, views }: { initial: FiguresOfQuery; views: ReactNode }) {
  const t = useTranslations('traffic');
  const timezone = useTimeZone() ?? 'UTC';
  const { address, apiQuery } = useNavigation();
  const { figures, failure, isLoading, isConnected } = useLiveFigures(initial, apiQuery.toString());
  const isEmpty = figures?.hasTraffic === false;
  const isOver = figures && !figures.range.preset && Date.parse(figures.range.to) < Date.now();
  const state = isLoading ? 'loading' : !isConnected || failure ? 'off' : isOver ? 'over' : 'on';
  const lead = (
    <p className="flex flex-wrap items-center gap-x-3">
      <span role="status" className="flex items-center gap-1.5">
        <span className={clsx('size-2 rounded-full', state === 'on' ? 'bg-green' : 'bg-edge')} />
        {t(`live.${state}`)}
      </span>
      {t('timezone', { timezone: timezone.replaceAll('_', ' ') })}
    </p>
  );
  const actions = (
    <>
      {views}
      <ButtonLink href={hrefOf(EXPLORER_PATH, selectionOf(address))}>
        <List />
        <span className="max-sm:sr-only">{t('explorer.open')}</span>
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} lead={lead} actions={!isEmpty && actions}>
      {isEmpty ? <Setup /> : <Toolbar range={figures?.range} />}
      <div
        aria-busy={isLoading}
        className="flex flex-col gap-5 transition-opacity empty:hidden aria-busy:opacity-60 aria-busy:delay-150"
      >
        {failure && <Failed failure={failure} />}
        {figures?.hasTraffic && <Figures figures={figures} />}
      </div>
    </Page>
  );
}
