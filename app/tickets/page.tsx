import { Inbox, Plus, SearchX } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, pageMember } from '@/app/_server/viewer';
import { isRefusal } from '@/platform/refusal';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery, type TicketQuery } from '@/tracker/ticket-query';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState, Page } from '@/ui/page';
import { Filters } from './filters';
import { listAddress } from './list-address';
import { Pager } from './pager';
import { TicketTable } from './ticket-table';

export const generateMetadata = pageTitle('tickets.list.title');

async function Results({ parameters }: { parameters: URLSearchParams }) {
  const t = await getTranslations('tickets');
  const clear = <ButtonLink href="/tickets">{t('list.clear')}</ButtonLink>;
  let query: TicketQuery;
  try {
    query = { timezone: await getTimeZone(), ...parseTicketQuery(parameters) };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return (
      <EmptyState icon={<SearchX />} title={t('list.badFilter')} action={clear}>
        {error.message}
      </EmptyState>
    );
  }

  const viewer = query.mine ? await pageMember('tester', `/tickets?${parameters}`) : await currentViewer();
  const { items, total } = await listTickets(viewer, query);
  if (total === 0 && parameters.size > 0) {
    return (
      <EmptyState icon={<SearchX />} title={t('list.noMatchTitle')} action={clear}>
        {t('list.noMatchText')}
      </EmptyState>
    );
  }
  if (total === 0)
    return (
      <EmptyState icon={<Inbox />} title={t('list.emptyTitle')}>
        {t('list.emptyText')}
      </EmptyState>
    );
  if (items.length === 0) redirect(listAddress(parameters, { page: String(Math.ceil(total / query.limit)) }));
  return (
    <>
      <TicketTable tickets={items} query={query} parameters={parameters} />
      <Pager query={query} total={total} parameters={parameters} />
    </>
  );
}

export default async function Tickets({ searchParams }: { searchParams: Promise<Record<string, string | string[]>> }) {
  const t = await getTranslations('tickets');
  const parameters = new URLSearchParams(
    Object.entries(await searchParams).map(([name, value]) => [name, String(value)]),
  );
  const file = (
    <ButtonLink href="/tickets/new" variant="primary">
      <Plus />
      {t('form.title')}
    </ButtonLink>
  );
  return (
    <Page title={t('list.title')} lead={t('list.lead')} actions={file}>
      <Filters parameters={parameters} isSignedIn={(await currentViewer()) !== null} />
      <Card flush className="transition-opacity peer-aria-busy:opacity-60">
        <Results parameters={parameters} />
      </Card>
    </Page>
  );
}
