import { ArrowDown, ArrowUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { changedAddress } from '@/app/_lists/address';
import type { Ticket } from '@/tracker/schemas';
import { FIRST_ORDERS, type SortColumn, type TicketQuery } from '@/tracker/ticket-query';
import { Link } from '@/ui/link';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { PriorityMark, PrivateMark, StatusMark, TypeMark } from './marks';

interface Sorting {
  query: TicketQuery;
  parameters: URLSearchParams;
}

function SortHeader({ column, query, parameters }: Sorting & { column: SortColumn }) {
  const t = useTranslations('tickets.fields');
  const order = query.sort === column ? (query.order ?? FIRST_ORDERS[column]) : undefined;
  const nextOrder = order ? { asc: 'desc', desc: 'asc' }[order] : '';
  const Arrow = order === 'asc' ? ArrowUp : ArrowDown;
  return (
    <th aria-sort={order && `${order}ending`} className="md:w-px">
      <Link
        href={changedAddress('/tickets', parameters, { sort: column, order: nextOrder })}
        scroll={false}
        className="-my-1 flex items-center gap-1 py-1 hover:text-ink in-aria-[sort]:text-ink"
      >
        {t(column)}
        {order && <Arrow className="size-3" />}
      </Link>
    </th>
  );
}

/** On a phone each row wraps: the title on one line, the other columns under it. */
export function TicketTable({ tickets, ...sorting }: Sorting & { tickets: Ticket[] }) {
  const t = useTranslations('tickets.fields');
  return (
    <Table className="wraps-on-phones">
      <thead>
        <tr>
          <SortHeader column="number" {...sorting} />
          <th className="max-md:hidden">{t('title')}</th>
          <SortHeader column="type" {...sorting} />
          <SortHeader column="status" {...sorting} />
          <SortHeader column="priority" {...sorting} />
          <SortHeader column="createdAt" {...sorting} />
        </tr>
      </thead>
      <tbody>
        {tickets.map((ticket) => (
          <tr key={ticket.number}>
            <td className="font-mono text-muted">#{ticket.number}</td>
            <td className="wrap-anywhere max-md:order-first max-md:w-full max-md:text-sm">
              <Link href={`/tickets/${ticket.number}`} className="font-medium hover:link">
                {ticket.title}
              </Link>{' '}
              {ticket.private && <PrivateMark />}
            </td>
            <td>
              <TypeMark type={ticket.type} />
            </td>
            <td>
              <StatusMark status={ticket.status} />
            </td>
            <td>
              <PriorityMark priority={ticket.priority} />
            </td>
            <td className="text-muted max-md:ml-auto">
              <Time at={ticket.createdAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
