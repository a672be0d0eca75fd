import { ChartLine } from 'lucide-react';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { Suspense } from 'react';
import type { Member } from '@/accounts/viewer';
import { CSV_LIMIT } from '@/analytics/breakdown-names';
import { listRequests } from '@/analytics/list-requests';
import type { SearchParams } from '@/app/_lists/address';
import { Pager } from '@/app/_lists/paging';
import { SavedViews } from '@/app/_lists/saved-views';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { dashboardQuery } from '@/app/api/v1/traffic/query';
import { ClientMessages } from '@/app/messages/client-messages';
import {
  addressOf,
  apiQueryOf,
  changed,
  DASHBOARD_PATH,
  EXPLORER_PATH,
  hrefOf,
  selectionOf,
} from '@/app/traffic/address';
import { CsvLink } from '@/app/traffic/csv-link';
import { NavigationProvider } from '@/app/traffic/navigation';
import { readingOf } from '@/app/traffic/reading';
import { Skeleton } from '@/app/traffic/skeleton';
import { Failed, NoMatch } from '@/app/traffic/states';
import { Toolbar } from '@/app/traffic/toolbar/toolbar';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { RequestTable } from './request-table';

export const generateMetadata = pageTitle('traffic.explorer.title');

const REQUESTS_A_PAGE = 50;

async function Explorer({ viewer, address }: { viewer: Member; address: URLSearchParams }) {
  const t = await getTranslations('traffic');
  const timezone = await getTimeZone();
  const query = changed(apiQueryOf(address, timezone), { sort: address.get('sort') ?? '' });
  const paging = { page: Number(address.get('page') || 1), limit: REQUESTS_A_PAGE };
  const { value: found, failure } = await readingOf(listRequests(viewer, { ...dashboardQuery(query), ...paging }));
  const total = found?.total ?? 0;
  const lead = `${found ? t('explorer.count', { total }) : ''} ${t('timezone', { timezone: timezone.replaceAll('_', ' ') })}`;
  const actions = (
    <>
      <SavedViews page={EXPLORER_PATH} />
      {total > 0 && <CsvLink route="requests" query={query} of={t('explorer.title')} />}
      <ButtonLink href={hrefOf(DASHBOARD_PATH, selectionOf(address))}>
        <ChartLine />
        {t('explorer.back')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('explorer.title')} lead={lead} actions={actions}>
      <Toolbar range={found?.range} />
      {failure && <Failed failure={failure} />}
      {found && total === 0 && <NoMatch />}
      {found && total > 0 && (
        <>
          <RequestTable requests={found.items} />
          <Pager path={EXPLORER_PATH} parameters={address} query={paging} total={total} />
          {total > CSV_LIMIT && <p className="text-xs text-muted">{t('explorer.csvLimit', { limit: CSV_LIMIT })}</p>}
        </>
      )}
    </Page>
  );
}

export default async function Requests({ searchParams }: { searchParams: SearchParams }) {
  const address = await addressOf(searchParams);
  const viewer = await pageMember('staff', hrefOf(EXPLORER_PATH, address));
  const t = await getTranslations('traffic.explorer');
  return (
    <ClientMessages of={['traffic']}>
      <NavigationProvider path={EXPLORER_PATH}>
        <Suspense fallback={<Skeleton title={t('title')} />}>
          <Explorer viewer={viewer} address={address} />
        </Suspense>
      </NavigationProvider>
    </ClientMessages>
  );
}
