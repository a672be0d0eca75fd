import type { Viewer } from '@/accounts/viewer';
import { type ListPage, rowsOfPage } from '@/platform/lists';
import { ticketsByNumber } from './records';
import type { Ticket } from './schemas';
import { matchTickets } from './search/match-tickets';
import type { TicketQuery } from './ticket-query';

export async function countTickets(viewer: Viewer, query: TicketQuery): Promise<number> {
  return (await matchTickets(viewer, query)).total;
}

/** The numbers on all pages, in order. */
export async function matchingNumbers(viewer: Viewer, query: TicketQuery): Promise<number[]> {
  const matches = await matchTickets(viewer, query);
  return matches.numbers(0, matches.total);
}

/** One page of the tickets that the viewer may see, and how many there are on all pages. */
export async function listTickets(viewer: Viewer, query: TicketQuery): Promise<ListPage<Ticket>> {
  const matches = await matchTickets(viewer, query);
  const { skip, take } = rowsOfPage(query);
  return { items: await ticketsByNumber(viewer, matches.numbers(skip, take)), total: matches.total };
}
