// Stored rows as the API's tickets and comments. SQLite gathers each into one JSON text, so a read is one statement.
import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { compareVersions } from './crashes/versions';
import type { Comment, Ticket } from './schemas';
import { visibleSql } from './visibility';

export const readSql = <Row>({ sql, values }: Prisma.Sql) => readRows<Row>(sql, ...(values as (string | number)[]));

/** The `json` column of a query's rows. Inside a write, pass its transaction to see what it has written. */
export async function jsonRows(query: Prisma.Sql, transaction?: Prisma.TransactionClient): Promise<string[]> {
  const rows = transaction ? await transaction.$queryRaw<{ json: string }[]>(query) : readSql<{ json: string }>(query);
  return rows.map((row) => row.json);
}

export const booleanSql = (test: string) => `json(iif(${test}, 'true', 'false'))`;
export const nameSql = (id: string) => `(SELECT name FROM User WHERE id = ${id})`;
const authorSql = (alias: string) => `coalesce(${nameSql(`${alias}.authorId`)}, ${alias}.externalAuthor)`;

const TICKET_MEMBERS = Prisma.raw(`
  'number', t.number, 'title', t.title, 'body', t.body, 'type', t.type, 'status', t.status, 'priority', t.priority,
  'private', ${booleanSql('t.private')}, 'hidden', ${booleanSql('t.hidden')}, 'locked', ${booleanSql('t.locked')},
  'author', ${authorSql('t')}, 'assignee', ${nameSql('t.assigneeId')}, 'assigneeId', t.assigneeId,
  'labels', (SELECT json_group_array(name) FROM TicketLabel WHERE ticketNumber = t.number),
  'affectedVersions', (SELECT json_group_array(version) FROM AffectedVersion WHERE ticketNumber = t.number),
  'fixedVersion', t.fixedVersion, 'votes', t.voteCount, 'revision', t.revision,
  'createdAt', t.createdAt, 'updatedAt', t.updatedAt, 'closedAt', t.closedAt, 'externalId', t.externalId`);

/** A column over `Ticket t`, for `ticketOfJson`. The query itself must keep to the tickets that the viewer may see. */
export function ticketJsonSql(viewer: Viewer): Prisma.Sql {
  return Prisma.sql`json_object(${TICKET_MEMBERS}, 'duplicateOf',
    (SELECT o.number FROM Ticket o WHERE o.number = t.duplicateOfNumber AND ${visibleSql(viewer, 'o')}))`;
}

/** A column over `Comment c`. */
export const COMMENT_JSON_SQL = Prisma.raw(`json_object('id', c.id, 'body', c.body, 'author', ${authorSql('c')},
  'private', ${booleanSql('c.private')}, 'hidden', ${booleanSql('c.hidden')},
  'revision', c.revision, 'createdAt', c.createdAt)`);

/** Turns the time of a parsed record from text into a date. */
export function dated<Row extends { createdAt: Date }>(row: Row): Row {
  row.createdAt = new Date(row.createdAt);
  return row;
}

export function revivedTicket({ externalId, ...ticket }: Ticket): Ticket {
  ticket.updatedAt = new Date(ticket.updatedAt);
  ticket.closedAt &&= new Date(ticket.closedAt);
  ticket.affectedVersions.sort(compareVersions);
  return dated(externalId ? { ...ticket, externalId } : ticket);
}

const ticketOfJson = (json: string) => revivedTicket(JSON.parse(json));

/** Those of the tickets that the viewer may see, in the order asked for. */
export async function ticketsByNumber(
  viewer: Viewer,
  numbers: number[],
  transaction?: Prisma.TransactionClient,
): Promise<Ticket[]> {
  const query = Prisma.sql`SELECT ${ticketJsonSql(viewer)} AS json
    FROM json_each(${JSON.stringify(numbers)}) asked CROSS JOIN Ticket t ON t.number = asked.value
    WHERE ${visibleSql(viewer)} ORDER BY asked.key`;
  return (await jsonRows(query, transaction)).map(ticketOfJson);
}

/** The caller has checked that it may be seen. */
export async function commentById(transaction: Prisma.TransactionClient, id: number): Promise<Comment> {
  const [json] = await jsonRows(
    Prisma.sql`SELECT ${COMMENT_JSON_SQL} AS json FROM Comment c WHERE id = ${id}`,
    transaction,
  );
  return dated(JSON.parse(String(json)));
}
