import { getTimeZone, getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { changedAddress, parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { SavedViews } from '@/app/_lists/saved-views';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { SearchBar } from '@/app/tickets/_list/search-bar';
import { staffOf, TriageMessages } from '@/app/tickets/_triage/for-staff';
import { TicketTabs } from '@/app/tickets/tabs';
import { isRefusal } from '@/platform/refusal';
import { searchOf } from '@/tracker/ticket-query';
import { listQueue } from '@/tracker/triage/queue';
import { QUEUES, type QueueQuery, queueQuery } from '@/tracker/triage/schemas';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { Workbench } from './workbench';

const PATH = '/tickets/triage';
const KEPT = ['queue', 'limit', 'timezone'];

export const generateMetadata = pageTitle('triage.title');

async function Results({
  member,
  query,
  parameters,
}: {
  member: Member;
  query: QueueQuery;
  parameters: URLSearchParams;
}) {
  const [readAt, timezone] = [Date.now(), await getTimeZone()];
  const found = await listQueue(member, { timezone, ...query }).catch((error: unknown) => {
    if (isRefusal(error)) return error.message;
    throw error;
  });
  if (typeof found === 'string') return <NothingFound path={PATH} problem={found} />;
  const { items, total } = found;
  const address = `/api/v1/triage?${new URLSearchParams({ timezone, ...Object.fromEntries(parameters) })}`;
  return (
    <Workbench
      key={address}
      staff={staffOf(member)}
      queue={query.queue}
      isFiltered={searchOf(query) !== ''}
      rows={items}
      total={total}
      address={address}
      readAt={readAt}
    >
      {total > query.limit || (total > 0 && query.page > 1) ? (
        <Pager path={PATH} parameters={parameters} query={query} total={total} />
      ) : null}
    </Workbench>
  );
}

export default async function Triage({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('triage');
  const parameters = await parametersOf(searchParams);
  const member = await pageMember('staff', `${PATH}?${parameters}`);
  const query = queryOrProblem(queueQuery, parameters);
  const isValid = typeof query !== 'string';
  const kept = Object.fromEntries([...parameters].filter(([name]) => KEPT.includes(name)));
  const queues = QUEUES.map((queue) => {
    const isCurrent = isValid && query.queue === queue;
    return (
      <ButtonLink
        key={queue}
        href={changedAddress(PATH, parameters, { queue: queue === 'judge' ? '' : queue })}
        variant={isCurrent ? 'plain' : 'quiet'}
        aria-current={isCurrent || undefined}
      >
        {t(`queues.${queue}.name`)}
      </ButtonLink>
    );
  });
  return (
    <Page title={t('title')} actions={queues}>
      <TicketTabs current={PATH} />
      <TriageMessages also={['ticketList', 'filing', 'player']}>
        <SearchBar place={{ path: PATH, kept }} search={isValid ? searchOf(query) : (parameters.get('q') ?? '')}>
          <SavedViews page={PATH} />
        </SearchBar>
        <div className="-mt-3.5 -mb-14 flex flex-col gap-2 transition-opacity peer-aria-busy:opacity-60">
          {isValid ? (
            <Results member={member} query={query} parameters={parameters} />
          ) : (
            <NothingFound path={PATH} problem={query} />
          )}
        </div>
      </TriageMessages>
    </Page>
  );
}
