import { CalendarX } from 'lucide-react';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { dashboardQuery } from '@/app/api/v1/traffic/query';
import { ClientMessages } from '@/app/messages/client-messages';
import { isRefusal } from '@/platform/refusal';
import { ButtonLink } from '@/ui/button';
import { DeadEnd } from '@/ui/page';
import { LiveDashboard } from './live-dashboard';
import type { Reading } from './use-live-figures';

export const generateMetadata = pageTitle('traffic.title');

const RANGE_PARAMETERS = ['range', 'from', 'to', 'through'];

export default async function Traffic({ searchParams }: { searchParams: SearchParams }) {
  const given = [...(await parametersOf(searchParams))].filter(([name]) => RANGE_PARAMETERS.includes(name));
  const query = new URLSearchParams(given);
  const viewer = await pageMember('staff', query.size > 0 ? `/traffic?${query}` : '/traffic');
  query.set('timezone', await getTimeZone());

  let initial: Reading;
  try {
    initial = { figures: await trafficDashboard(viewer, dashboardQuery(query)) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.kind !== 'unavailable') {
      const t = await getTranslations('traffic.badRange');
      return (
        <DeadEnd
          icon={<CalendarX />}
          title={t('title')}
          action={<ButtonLink href="/traffic">{t('action')}</ButtonLink>}
        >
          {error.message}
        </DeadEnd>
      );
    }
    initial = { outage: error.message };
  }
  return (
    <ClientMessages of={['traffic']}>
      <LiveDashboard initial={initial} query={query.toString()} />
    </ClientMessages>
  );
}
