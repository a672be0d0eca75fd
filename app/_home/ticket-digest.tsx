import { getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { currentViewer } from '@/app/_server/viewer';
import { PriorityMark, StatusMark } from '@/app/tickets/marks';
import { TicketLinkRow } from '@/app/tickets/ticket-link-row';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { listQueue } from '@/tracker/triage/queue';
import { LinkList } from '@/ui/link-list';

const SHOWN = 5;

/** The top of the ticket list under `query`, with a link to the rest. */
export async function TicketDigest({ title, query, empty }: { title: string; query: string; empty: string }) {
  const t = await getTranslations('home');
  const parsed = parseTicketQuery(new URLSearchParams(query));
  const { items, total } = await listTickets(await currentViewer(), { ...parsed, limit: SHOWN });
  return (
    <LinkList
      title={title}
      more={total > 0 && { href: `/tickets?${query}`, label: t('seeAll', { total }) }}
      empty={empty}
    >
      {items.map((ticket) => (
        <TicketLinkRow
          key={ticket.number}
          {...ticket}
          mark={
            parsed.sort === 'priority' ? (
              <PriorityMark priority={ticket.priority} />
            ) : (
              <StatusMark status={ticket.status} />
            )
          }
        />
      ))}
    </LinkList>
  );
}

export async function TriageDigest({ member }: { member: Member }) {
  const t = await getTranslations('home');
  const { items, total } = await listQueue(member, { queue: 'judge', page: 1, limit: SHOWN });
  const more = total > 0 && { href: '/tickets/triage', label: t('seeAll', { total }) };
  return (
    <LinkList title={t('untriaged')} more={more} empty={t('noneUntriaged')}>
      {items.map((ticket) => (
        <TicketLinkRow key={ticket.number} {...ticket} mark={<StatusMark status={ticket.status} />} />
      ))}
    </LinkList>
  );
}
