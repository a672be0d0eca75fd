import { Zap } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { CrashSummary } from '@/app/tickets/_attachments/crash-summary';
import { TicketTabs } from '@/app/tickets/tabs';
import { paging, rowsOfPage } from '@/platform/lists';
import { listCrashGroups } from '@/tracker/crashes/groups';
import { Card } from '@/ui/card';
import { Count } from '@/ui/count';
import { EmptyState, Page } from '@/ui/page';
import { Time } from '@/ui/time';

export const generateMetadata = pageTitle('filing.crashes.title');

const PATH = '/tickets/crashes';
const pages = paging(25);

export default async function Crashes({ searchParams }: { searchParams: Promise<{ page?: string }> }) {
  const groups = await listCrashGroups(await pageMember('staff', PATH));
  const t = await getTranslations('filing.crashes');
  const parameters = new URLSearchParams({ page: (await searchParams).page ?? '' });
  const asked = queryOrProblem(pages, parameters);
  const query = typeof asked === 'string' ? pages.parse({}) : asked;
  const { skip, take } = rowsOfPage(query);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <TicketTabs current={PATH} />
      <Card flush>
        {groups.length === 0 && (
          <EmptyState icon={<Zap />} title={t('emptyTitle')}>
            {t('emptyText')}
          </EmptyState>
        )}
        <ClientMessages of={['tickets']}>
          <ol className="divide-y">
            {groups.slice(skip, skip + take).map((group) => (
              <li key={group.fingerprint} className="grid gap-x-5 gap-y-1 px-4 py-3 sm:grid-cols-[3.5rem_1fr_auto]">
                <p className="text-xs text-muted max-sm:hidden">
                  <span className="block font-mono text-xl text-ink">
                    <Count of={group.reports} />
                  </span>
                  {t('reports', { count: group.reports })}
                </p>
                <CrashSummary group={group} />
                <p className="text-xs text-muted">
                  {t('lastSeen')} <Time at={group.lastSeenAt} />
                </p>
              </li>
            ))}
          </ol>
        </ClientMessages>
      </Card>
      {groups.length > 0 && <Pager path={PATH} parameters={parameters} query={query} total={groups.length} />}
    </Page>
  );
}
