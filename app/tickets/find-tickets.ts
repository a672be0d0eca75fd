import type { Ticket } from '@/tracker/schemas';
import { LONGEST_SEARCH } from '@/tracker/search/syntax';

const MOST_FOUND = '8';

export type FoundTicket = Pick<Ticket, 'number' | 'title' | 'status'>;

/** From the browser: the best matches of a search that is being typed. A qualifier that is half typed finds none. */
export async function findTickets(typed: string, signal: AbortSignal): Promise<FoundTicket[]> {
  const query = new URLSearchParams({ q: typed.slice(0, LONGEST_SEARCH), sort: 'relevance', limit: MOST_FOUND });
  const response = await fetch(`/api/v1/tickets?${query}`, { signal });
  if (response.status === 422) return [];
  if (!response.ok) throw new Error(`The search answered ${response.status}.`);
  return (await response.json()).items;
}
