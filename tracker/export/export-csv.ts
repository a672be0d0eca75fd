import { audit } from '@/accounts/audit';
import type { Viewer } from '@/accounts/viewer';
import { csvOf } from '@/platform/csv';
import { database } from '@/platform/database/client';
import { matchingNumbers } from '@/tracker/list-tickets';
import { mayTriage } from '@/tracker/permissions';
import { ticketsByNumber } from '@/tracker/records';
import type { Ticket } from '@/tracker/schemas';
import type { TicketQuery } from '@/tracker/ticket-query';

const TICKETS_A_READ = 500;

const COLUMNS = [
  'number',
  'title',
  'type',
  'status',
  'priority',
  'private',
  'hidden',
  'author',
  'assignee',
  'labels',
  'affectedVersions',
  'fixedVersion',
  'duplicateOf',
  'votes',
  'createdAt',
  'updatedAt',
  'closedAt',
  'externalId',
  'body',
] as const satisfies (keyof Ticket)[];

function cellOf(value: Ticket[keyof Ticket]) {
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'boolean' ? String(value) : value;
}

async function* pieces(viewer: Viewer, numbers: number[]): AsyncGenerator<string> {
  yield csvOf([[...COLUMNS]]);
  for (let start = 0; start < numbers.length; start += TICKETS_A_READ) {
    const tickets = await ticketsByNumber(viewer, numbers.slice(start, start + TICKETS_A_READ));
    yield csvOf(
      tickets.map((ticket) => COLUMNS.map((column) => cellOf(ticket[column]))),
      { continued: true },
    );
  }
}

/** All pages of a list, as that viewer sees it, in pieces of one CSV file. */
export async function exportCsv(viewer: Viewer, query: TicketQuery): Promise<AsyncGenerator<string>> {
  const numbers = await matchingNumbers(viewer, query);
  // Anyone may export what is public. Staff's export holds the rest.
  if (viewer && mayTriage(viewer)) {
    await audit(database(), viewer, 'tickets.exported', { detail: { format: 'csv', tickets: numbers.length } });
  }
  return pieces(viewer, numbers);
}
