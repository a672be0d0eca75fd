'use client';

import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, MessageSquare, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TicketRow } from '@/tracker/search/list-rows';
import { FIRST_ORDERS, type SortColumn, type Sorting, sortValue } from '@/tracker/search/sorting';
import { withValues } from '@/tracker/search/syntax';
import { Badge } from '@/ui/badge';
import { Count } from '@/ui/count';
import { IconSheet, SheetIcon } from '@/ui/icon-sheet';
import { Link } from '@/ui/link';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { type ListPlace, searchAddress } from './_list/search-address';
import type { Worklist } from './_triage/use-worklist';
import { PriorityMark, PrivateMark, StatusMark, TYPE_ICONS, TypeMark } from './marks';

const MOST_LABELS = 3;
const ROW_ICONS = { ...TYPE_ICONS, comments: MessageSquare };

interface Listing {
  place: ListPlace;
  search: string;
  sorting: Sorting;
}

/** What staff's table adds. */
interface Working extends Pick<Worklist, 'listProps' | 'rowProps'> {
  allCheckbox: ReactNode;
  checkbox(number: number): ReactNode;
}

function SortHeader({ column, place, search, sorting }: Listing & { column: Exclude<SortColumn, 'relevance'> }) {
  const t = useTranslations('ticketList.columns');
  const order = sorting.sort === column ? (sorting.order ?? FIRST_ORDERS[column]) : undefined;
  const next = sortValue({ sort: column, order: order && (order === 'asc' ? 'desc' : 'asc') });
  const Arrow = order === 'asc' ? ArrowUp : ArrowDown;
  return (
    <th aria-sort={order && `${order}ending`} className="md:w-px">
      <Link
        href={searchAddress(place, withValues(search, 'sort', [next]))}
        scroll={false}
        className="-my-1 flex items-center gap-1 py-1 hover:text-ink in-aria-[sort]:text-ink"
      >
        {t(column)}
        {order && <Arrow className="size-3" />}
      </Link>
    </th>
  );
}

function Summary({ row }: { row: TicketRow }) {
  const t = useTranslations('ticketList');
  const { number, title, labels, crashes, comments } = row;
  return (
    <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
      <Link href={`/tickets/${number}`} className="mr-1 min-w-0 font-medium wrap-anywhere hover:link">
        {title}
      </Link>
      {row.private && <PrivateMark />}
      {row.hidden && <Badge tone="amber">{t('hidden')}</Badge>}
      {labels.slice(0, MOST_LABELS).map((label) => (
        <span key={label} className="max-w-36 truncate rounded-full border px-2 text-xs/5 text-muted">
          {label}
        </span>
      ))}
      {labels.length > MOST_LABELS && (
        <span title={labels.slice(MOST_LABELS).join(', ')} className="font-mono text-xs text-muted">
          +{labels.length - MOST_LABELS}
        </span>
      )}
      {crashes > 0 && (
        <span title={t('crashes')} className="flex items-center gap-0.5 font-mono text-xs text-signal">
          <Zap role="img" aria-label={t('crashes')} className="size-3" />
          <Count of={crashes} />
        </span>
      )}
      {comments > 0 && (
        <span title={t('comments')} className="flex items-center gap-1 font-mono text-xs text-muted">
          <SheetIcon name="comments" label={t('comments')} className="size-3" />
          <Count of={comments} />
        </span>
      )}
    </div>
  );
}

/** On a phone each row wraps: the title on one line, the other columns under it. */
export function TicketTable({ rows, working, ...listing }: Listing & { rows: TicketRow[]; working?: Working }) {
  const t = useTranslations('ticketList.columns');
  const time = listing.sorting.sort === 'updatedAt' ? 'updatedAt' : 'createdAt';
  return (
    <Table className="wraps-on-phones md:[&_:is(th,td)]:px-2.5">
      <thead>
        <tr>
          {working && <td className="w-px pr-0! leading-0">{working.allCheckbox}</td>}
          <SortHeader column="number" {...listing} />
          <th className="max-md:hidden">
            {t('title')}
            {/* A table has no other place for it. */}
            <IconSheet icons={ROW_ICONS} />
          </th>
          <SortHeader column="type" {...listing} />
          <SortHeader column="status" {...listing} />
          <SortHeader column="priority" {...listing} />
          <th className="w-px max-lg:hidden">{t('assignee')}</th>
          <SortHeader column="votes" {...listing} />
          <SortHeader column={time} {...listing} />
        </tr>
      </thead>
      <tbody {...working?.listProps}>
        {rows.map((row) => (
          <tr key={row.number} {...working?.rowProps(row.number)}>
            {working && <td className="pr-0! leading-0">{working.checkbox(row.number)}</td>}
            <td className="font-mono text-muted">#{row.number}</td>
            <td className="max-md:order-first max-md:w-full max-md:text-sm">
              <Summary row={row} />
            </td>
            <td>
              <TypeMark type={row.type} fromSheet />
            </td>
            <td>
              <StatusMark status={row.status} />
            </td>
            <td className={clsx(row.priority === null && 'max-md:hidden')}>
              <PriorityMark priority={row.priority} />
            </td>
            <td className="max-w-32 truncate text-muted max-lg:hidden">{row.assignee}</td>
            <td className={clsx('text-right font-mono', row.votes ? "max-md:before:content-['▲']" : 'max-md:hidden')}>
              {row.votes > 0 && <Count of={row.votes} />}
            </td>
            <td className="text-muted max-md:ml-auto">
              <Time at={row[time]} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
