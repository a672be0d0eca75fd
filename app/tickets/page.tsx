import { Inbox, Plus } from 'lucide-react';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, pageMember } from '@/app/_server/viewer';
import { listTickets } from '@/tracker/list-tickets';
import { ticketQuery } from '@/tracker/ticket-query';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState, Page } from '@/ui/page';
import { Filters } from './filters';
import { TicketTable } from './ticket-table';

export const generateMetadata = pageTitle('tickets.list.title');

async function Results({ parameters }: { parameters: URLSearchParams }) {
  const t = await getTranslations('tickets');
  const query = queryOrProblem(ticketQuery, parameters);
  if (typeof query === 'string') return <NothingFound path="/tickets" problem={query} />;
  const viewer = query.mine ? await pageMember('tester', `/tickets?${parameters}`) : await currentViewer();
  const { items, total } = await listTickets(viewer, { timezone: await getTimeZone(), ...query });
  if (total === 0 && parameters.size > 0) return <NothingFound path="/tickets" />;
  if (total === 0) {
    return (
      <Card flush>
        <EmptyState icon={<Inbox />} title={t('list.emptyTitle')}>
          {t('list.emptyText')}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <Card flush>
        <TicketTable tickets={items} query={query} parameters={parameters} />
      </Card>
      <Pager path="/tickets" parameters={parameters} query={query} total={total} />
    </>
  );
}

export default async function Tickets({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('tickets');
  const parameters = await parametersOf(searchParams);
  const file = (
    <ButtonLink href="/tickets/new" variant="primary">
      <Plus />
      {t('form.title')}
    </ButtonLink>
  );
  return (
    <Page title={t('list.title')} lead={t('list.lead')} actions={file}>
      <Filters parameters={parameters} isSignedIn={(await currentViewer()) !== null} />
      <div className="flex flex-col gap-3 transition-opacity peer-aria-busy:opacity-60">
        <Results parameters={parameters} />
      </div>
    </Page>
  );
}
