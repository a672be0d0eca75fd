import type { Ticket } from '@/tracker/schemas';
import type { Triaged } from '@/tracker/triage/edits';

const PATIENCE_MS = 90_000;
const LONGEST_PAGE = 200;

/** The portal answered, and said why not. */
export class Refused extends Error {}

export async function callApi<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const response = await fetch(path, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
  const answer = response.status === 204 ? undefined : await response.json();
  if (!response.ok) throw new Refused(answer.detail);
  return answer;
}

/** Of a ticket from the API, what a list keeps up to date. */
export function triagedOf({ body: _, createdAt: __, closedAt: ___, updatedAt, ...fields }: Ticket): Triaged {
  return { ...fields, updatedAt: new Date(updatedAt) };
}

/** The first tickets of the API's list at `address`, whichever page that names. */
export async function fetchTickets(address: string, most: number): Promise<Triaged[]> {
  const first = new URL(address, location.href);
  first.searchParams.delete('page');
  first.searchParams.set('limit', String(LONGEST_PAGE));
  const tickets: Ticket[] = [];
  for (let next: string | null = first.href; next && tickets.length < most; ) {
    const page: { items: Ticket[]; next: string | null } = await callApi('GET', next);
    tickets.push(...page.items);
    next = page.next;
  }
  return tickets.slice(0, most).map(triagedOf);
}
