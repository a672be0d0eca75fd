import { getTimeZone, getTranslations } from 'next-intl/server';
import { Suspense } from 'react';
import type { Member } from '@/accounts/viewer';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import type { SearchParams } from '@/app/_lists/address';
import { SavedViews } from '@/app/_lists/saved-views';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { dashboardQuery } from '@/app/api/v1/traffic/query';
import { ClientMessages } from '@/app/messages/client-messages';
import { addressOf, apiQueryOf, DASHBOARD_PATH, hrefOf } from './address';
import { LiveDashboard } from './live-dashboard';
import { NavigationProvider } from './navigation';
import { readingOf } from './reading';
import { Skeleton } from './skeleton';

export const generateMetadata = pageTitle('traffic.title');

async function FirstFigures({ viewer, query }: { viewer: Member; query: URLSearchParams }) {
  const reading = await readingOf(trafficDashboard(viewer, dashboardQuery(query)));
  return (
    <LiveDashboard initial={{ ...reading, query: query.toString() }} views={<SavedViews page={DASHBOARD_PATH} />} />
  );
}

export default async function Traffic({ searchParams }: { searchParams: SearchParams }) {
  const address = await addressOf(searchParams);
  const viewer = await pageMember('staff', hrefOf(DASHBOARD_PATH, address));
  const t = await getTranslations('traffic');
  return (
    <ClientMessages of={['traffic', 'spikes']}>
      <NavigationProvider path={DASHBOARD_PATH}>
        <Suspense fallback={<Skeleton title={t('title')} />}>
          <FirstFigures viewer={viewer} query={apiQueryOf(address, await getTimeZone())} />
        </Suspense>
      </NavigationProvider>
    </ClientMessages>
  );
}
