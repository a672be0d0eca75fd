import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { startOfDay } from '@/platform/days';
import { containingWords, type ListPage, pageOf, rowsOfPage } from '@/platform/lists';
import { ticketsByNumber } from './records';
import type { Ticket } from './schemas';
import { FIRST_ORDERS, type TicketQuery } from './ticket-query';
import { visibleTo } from './visibility';
import { CLOSED_STATUSES, OPEN_STATUSES, stageOf } from './vocabulary';

type Filter = Prisma.TicketWhereInput;

const STATUS_GROUPS = { open: OPEN_STATUSES, closed: CLOSED_STATUSES };

/** Times are compared as text, in which a five-digit year would come first. */
const LAST_MS = Date.UTC(9999, 11, 31);

const numberOf = (text: string) => Number(text.replace('#', ''));

function matching(search: string): Filter {
  const words = { AND: containingWords(search) };
  return /^#?\d{1,9}$/.test(search) ? { OR: [{ number: numberOf(search) }, words] } : words;
}

function createdWithin({ from, to, timezone = 'UTC' }: TicketQuery): Filter {
  const instant = (moment: string, isEnd: boolean) => {
    const ms = moment.includes('T') ? Date.parse(moment) : +startOfDay(moment, timezone, isEnd ? 1 : 0) - Number(isEnd);
    return new Date(Math.min(ms, LAST_MS));
  };
  return { createdAt: { ...(from && { gte: instant(from, false) }), ...(to && { lte: instant(to, true) }) } };
}

function filterOf(viewer: Viewer, query: TicketQuery): Filter {
  const { q, number, type, status, priority, mine } = query;
  const statuses = status?.flatMap((name) => (name === 'open' || name === 'closed' ? STATUS_GROUPS[name] : name));
  const filters: (Filter | undefined)[] = [
    visibleTo(viewer),
    createdWithin(query),
    number && { number: { in: number.map(numberOf) } },
    type && { type: { in: type } },
    statuses && { stage: { in: statuses.map(stageOf) } },
    priority && { OR: priority.map((level) => ({ priority: level === 'none' ? null : Number(level) })) },
    mine ? { authorId: requireRole(viewer, 'tester').id } : undefined,
    q ? matching(q) : undefined,
  ];
  return { AND: filters.filter((filter) => filter !== undefined) };
}

function orderOf({ sort, order = FIRST_ORDERS[sort] }: TicketQuery): Prisma.TicketOrderByWithRelationInput[] {
  if (sort === 'number') return [{ number: order }];
  if (sort === 'createdAt') return [{ createdAt: order }, { number: order }];
  const first = {
    type: { type: order },
    status: { stage: order },
    priority: { priority: { sort: order, nulls: 'last' as const } },
  };
  // Ties go newest first, so that pages neither overlap nor skip.
  return [first[sort], { number: 'desc' }];
}

export function countTickets(viewer: Viewer, query: TicketQuery): Promise<number> {
  return database().ticket.count({ where: filterOf(viewer, query) });
}

/** One page of the tickets that the viewer may see, and how many there are on all pages. */
export async function listTickets(viewer: Viewer, query: TicketQuery): Promise<ListPage<Ticket>> {
  const rows = await database().ticket.findMany({
    where: filterOf(viewer, query),
    orderBy: orderOf(query),
    ...rowsOfPage(query),
    select: { number: true },
  });
  return pageOf(
    await ticketsByNumber(
      viewer,
      rows.map((row) => row.number),
    ),
    query,
    () => countTickets(viewer, query),
  );
}
