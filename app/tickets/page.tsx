import { Download, Inbox, Plus, SearchX } from 'lucide-react';
import { getTimeZone, getTranslations } from 'next-intl/server';
import { maySeeTracker } from '@/accounts/site-access';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { SavedViews } from '@/app/_lists/saved-views';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, pageMember } from '@/app/_server/viewer';
import { isRefusal } from '@/platform/refusal';
import { mayTriage } from '@/tracker/permissions';
import { listRows } from '@/tracker/search/list-rows';
import { sortingOfSearch } from '@/tracker/search/match-tickets';
import { chosenValues, parseSearch } from '@/tracker/search/syntax';
import { searchOf, type TicketQuery, ticketQuery } from '@/tracker/ticket-query';
import { ButtonLink, buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState, Page } from '@/ui/page';
import { ListMessages } from './_list/list-messages';
import type { ListPlace } from './_list/search-address';
import { SearchBar } from './_list/search-bar';
import { staffOf, TriageMessages } from './_triage/for-staff';
import { StaffTable } from './_triage/lazy';
import { LiveTickets } from './live-tickets';
import { TicketTabs } from './tabs';
import { TicketTable } from './ticket-table';

const PATH = '/tickets';

export const generateMetadata = pageTitle('ticketList.title');

/** On the page, a search for words that names no order shows the best matches first. */
function withPageOrder(query: TicketQuery): TicketQuery {
  const search = searchOf(query);
  const hasWords = parseSearch(search).some((clause) => !clause.qualifier && !clause.isNegated);
  return hasWords && chosenValues(search, 'sort').length === 0 ? { ...query, sort: 'relevance' } : query;
}

async function Results({
  query,
  place,
  parameters,
}: {
  query: TicketQuery;
  place: ListPlace;
  parameters: URLSearchParams;
}) {
  const t = await getTranslations('ticketList');
  const [readAt, search] = [Date.now(), searchOf(query)];
  const asked = { timezone: await getTimeZone(), ...withPageOrder(query) };
  const viewer = await currentViewer();
  const found = await listRows(viewer, asked).catch(async (error: unknown) => {
    if (!isRefusal(error)) throw error;
    if (error.kind === 'signedOut') await pageMember('tester', `${PATH}?${parameters}`);
    return error.message;
  });
  if (typeof found === 'string') {
    return (
      <Card flush>
        <EmptyState icon={<SearchX />} title={t('notUnderstood')}>
          {found}
        </EmptyState>
      </Card>
    );
  }
  const { items, total } = found;
  const table = { place, search, sorting: sortingOfSearch(searchOf(asked)) };
  const below = (
    <>
      {total === 0 && search && <NothingFound path={PATH} />}
      {total === 0 && !search && (
        <Card flush>
          <EmptyState icon={<Inbox />} title={t('emptyTitle')}>
            {t('emptyText')}
          </EmptyState>
        </Card>
      )}
      {total > 0 && <Pager path={PATH} parameters={parameters} query={query} total={total} />}
    </>
  );
  if (viewer && mayTriage(viewer)) {
    const ordered = {
      timezone: asked.timezone,
      ...Object.fromEntries(parameters),
      ...(asked.sort && { sort: asked.sort }),
    };
    const address = `/api/v1/tickets?${new URLSearchParams(ordered)}`;
    return (
      <TriageMessages also={['ticketList']}>
        <StaffTable key={address} staff={staffOf(viewer)} rows={items} {...{ total, address, readAt, table }}>
          {below}
        </StaffTable>
      </TriageMessages>
    );
  }
  return (
    <>
      <LiveTickets since={readAt} />
      {total > 0 && (
        <Card flush>
          <TicketTable rows={items} {...table} />
        </Card>
      )}
      {below}
    </>
  );
}

export default async function Tickets({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('ticketList');
  const parameters = await parametersOf(searchParams);
  if (!maySeeTracker(await currentViewer())) await pageMember('tester', `${PATH}?${parameters}`);
  const query = queryOrProblem(ticketQuery, parameters);
  const kept = Object.fromEntries([...parameters].filter(([name]) => name === 'limit' || name === 'timezone'));
  const place = { path: PATH, kept };
  const exported = new URLSearchParams({ timezone: await getTimeZone(), ...Object.fromEntries(parameters) });
  const actions = (
    <>
      <a
        href={`/api/v1/tickets/export?${exported}`}
        download
        className={buttonClass({ variant: 'quiet', className: 'max-sm:hidden' })}
      >
        <Download />
        {t('export')}
      </a>
      <ButtonLink href="/tickets/new" variant="primary">
        <Plus />
        {t('file')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')} actions={actions}>
      <TicketTabs current={PATH} />
      <ListMessages>
        <SearchBar place={place} search={typeof query === 'string' ? (parameters.get('q') ?? '') : searchOf(query)}>
          <SavedViews page={PATH} />
        </SearchBar>
        <div className="-mt-3.5 flex flex-col gap-3 transition-opacity peer-aria-busy:opacity-60">
          {typeof query === 'string' ? (
            <NothingFound path={PATH} problem={query} />
          ) : (
            <Results query={query} place={place} parameters={parameters} />
          )}
        </div>
      </ListMessages>
    </Page>
  );
}
