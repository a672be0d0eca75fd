import { database } from '@/platform/database/client';
import { indexStaleText } from '@/tracker/search/text-index';
import { stageOf } from '@/tracker/vocabulary';
import { type GeneratedTicket, LABELS, PEOPLE } from './generate';

const BATCH = 5000;

/** Adds the tickets to this process's data folder and indexes them. As with Gitea, by SQL. */
export async function storeTickets(tickets: GeneratedTicket[]): Promise<void> {
  const insert = (table: string, rows: object[]) => {
    const columns = Object.keys(rows[0]!);
    const cells = columns.map((_, place) => `value ->> ${place}`);
    const json = JSON.stringify(rows.map(Object.values));
    return database().$executeRawUnsafe(`INSERT INTO ${table} (${columns}) SELECT ${cells} FROM json_each(?)`, json);
  };
  for (const name of PEOPLE) {
    const create = { id: name, name, email: `${name}@example.com` };
    await database().user.upsert({ where: { id: name }, create, update: {} });
  }
  for (let first = 0; first < tickets.length; first += BATCH) {
    const batch = tickets.slice(first, first + BATCH);
    await insert(
      'Ticket',
      batch.map(({ author, labels, comments, ...ticket }) => ({
        ...ticket,
        authorId: PEOPLE[author],
        stage: stageOf(ticket.status),
        updatedAt: ticket.createdAt,
      })),
    );
    await insert(
      'TicketLabel',
      batch.flatMap(({ number, labels }) => labels.map((label) => ({ ticketNumber: number, name: LABELS[label] }))),
    );
    await insert(
      'Comment',
      batch.flatMap(({ number, createdAt, comments }) =>
        comments.map(({ author, body }) => ({ ticketNumber: number, createdAt, authorId: PEOPLE[author], body })),
      ),
    );
  }
  await indexStaleText();
}
