import { Music, Search } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { maySeeTracker } from '@/accounts/site-access';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer } from '@/app/_server/viewer';
import { BoardLinkRow } from '@/app/boards/board-link-row';
import { StatusMark } from '@/app/tickets/marks';
import { TicketLinkRow } from '@/app/tickets/ticket-link-row';
import type { Findings } from '@/portal/search/schemas';
import { LONGEST_SEARCH } from '@/tracker/search/syntax';
import { Card } from '@/ui/card';
import { Input } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { LinkList, LinkRow } from '@/ui/link-list';
import { EmptyState, Page } from '@/ui/page';
import { instrumentAddress } from './addresses';
import { find } from './find';

export const generateMetadata = pageTitle('search.title');

function Results({ q, found, seesTracker }: { q: string; found: Findings; seesTracker: boolean }) {
  const t = useTranslations('search');
  const { tickets, boards, instruments } = found;
  const more = (path: string) => ({ href: `${path}?${new URLSearchParams({ q })}`, label: t('more') });
  return (
    <>
      {seesTracker && (
        <LinkList
          title={t('tickets')}
          more={tickets.hasMore && more('/tickets')}
          empty={tickets.problem ?? t('noTickets')}
        >
          {tickets.items.map((ticket) => (
            <TicketLinkRow key={ticket.number} {...ticket} mark={<StatusMark status={ticket.status} />} />
          ))}
        </LinkList>
      )}
      <LinkList title={t('boards')} more={boards.hasMore && more('/boards')} empty={t('noBoards')}>
        {boards.items.map((board) => (
          <BoardLinkRow key={board.id} board={board} detail={board.owner ?? t('example')} />
        ))}
      </LinkList>
      <LinkList title={t('instruments')} more={instruments.hasMore && more('/instruments')} empty={t('noInstruments')}>
        {instruments.items.map((instrument) => (
          <LinkRow
            key={instrument.id}
            href={instrumentAddress(instrument)}
            before={<Music className="size-4 shrink-0 text-muted" />}
            title={instrument.title}
            after={<span className="truncate text-xs text-muted">{instrument.owner ?? t('bank')}</span>}
          />
        ))}
      </LinkList>
    </>
  );
}

export default async function SearchPage({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('search');
  const viewer = await currentViewer();
  const q = ((await parametersOf(searchParams)).get('q') ?? '').trim().slice(0, LONGEST_SEARCH);
  return (
    <Page title={t('title')} width="text">
      <FilterForm path="/search" className="peer">
        <Input
          type="search"
          name="q"
          defaultValue={q}
          aria-label={t('label')}
          placeholder={t('label')}
          maxLength={LONGEST_SEARCH}
          autoFocus={!q}
        />
      </FilterForm>
      <div className="flex flex-col gap-4 transition-opacity peer-aria-busy:opacity-60">
        {q ? (
          <Results q={q} found={await find(viewer, new URLSearchParams({ q }))} seesTracker={maySeeTracker(viewer)} />
        ) : (
          <Card flush>
            <EmptyState icon={<Search />} title={t('empty.title')}>
              {t('empty.text')}
            </EmptyState>
          </Card>
        )}
      </div>
    </Page>
  );
}
