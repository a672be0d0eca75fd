import { insertRows } from '@/bench/insert-rows';
import { database } from '@/platform/database/client';
import { indexStaleText } from '@/tracker/search/text-index';
import { stageOf } from '@/tracker/vocabulary';
import { type GeneratedTicket, LABELS, PEOPLE } from './generate';

/** Adds the tickets to this process's data folder and indexes them. As with Gitea, by SQL. */
export async function storeTickets(tickets: GeneratedTicket[]): Promise<void> {
  for (const name of PEOPLE) {
    const create = { id: name, name, email: `${name}@example.com` };
    await database().user.upsert({ where: { id: name }, create, update: {} });
  }
  await insertRows(
    'Ticket',
    tickets.map(({ author, labels, comments, ...ticket }) => ({
      ...ticket,
      authorId: PEOPLE[author],
      stage: stageOf(ticket.status),
      updatedAt: ticket.createdAt,
    })),
  );
  await insertRows(
    'TicketLabel',
    tickets.flatMap(({ number, labels }) => labels.map((label) => ({ ticketNumber: number, name: LABELS[label] }))),
  );
  await insertRows(
    'Comment',
    tickets.flatMap(({ number, createdAt, comments }) =>
      comments.map(({ author, body }) => ({ ticketNumber: number, createdAt, authorId: PEOPLE[author], body })),
    ),
  );
  await indexStaleText();
}
