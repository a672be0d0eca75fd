import { getTranslations } from 'next-intl/server';
import { currentViewer } from '@/app/_server/viewer';
import { PriorityMark, StatusMark } from '@/app/tickets/marks';
import { listTickets } from '@/tracker/list-tickets';
import { parseTicketQuery } from '@/tracker/ticket-query';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';

const SHOWN = 5;

/** The top of the ticket list under `query`, with a link to the rest. */
export async function TicketDigest({ title, query, empty }: { title: string; query: string; empty: string }) {
  const t = await getTranslations('home');
  const parsed = parseTicketQuery(new URLSearchParams(query));
  const { items, total } = await listTickets(await currentViewer(), { ...parsed, limit: SHOWN });
  const seeAll = total > 0 && (
    <Link href={`/tickets?${query}`} className="link">
      {t('seeAll', { total })}
    </Link>
  );
  return (
    <Card flush title={title} aside={seeAll}>
      {total === 0 && <p className="px-4 py-8 text-center text-muted">{empty}</p>}
      <ul className="divide-y">
        {items.map((ticket) => (
          <li key={ticket.number}>
            <Link
              href={`/tickets/${ticket.number}`}
              className="flex items-center gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-canvas"
            >
              <span className="font-mono text-muted">#{ticket.number}</span>
              <span className="grow truncate font-medium">{ticket.title}</span>
              {parsed.sort === 'priority' ? (
                <PriorityMark priority={ticket.priority} />
              ) : (
                <StatusMark status={ticket.status} />
              )}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
