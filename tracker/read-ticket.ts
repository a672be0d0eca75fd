import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { isAuthorOrStaff, mayTakePart, mayTriage } from './permissions';
import {
  booleanSql,
  COMMENT_JSON_SQL,
  dated,
  jsonRows,
  nameSql,
  revivedTicket,
  ticketJsonSql,
  ticketsByNumber,
} from './records';
import type { Change, Comment, Interest, Reference, Ticket } from './schemas';
import { commentVisibleSql, noSuchTicket, ticketNumberOf, visibleSql } from './visibility';

export interface Thread {
  ticket: Ticket;
  authorId: string | null;
  mayEdit: boolean;
  interest: Interest;
  comments: Comment[];
  /** By the comment's id. */
  commenterIds: Record<number, string | null>;
  changes: Change[];
  references: Reference[];
  /** Lets a page skip asking for what is not there. */
  hasAttachments: boolean;
}

export async function readTicket(
  viewer: Viewer,
  number: number | string,
  transaction?: Prisma.TransactionClient,
): Promise<Ticket> {
  const [found] = await ticketsByNumber(viewer, [ticketNumberOf(number)], transaction);
  if (!found) throw noSuchTicket();
  return found;
}

/**
 * A text that was edited out goes only to its author and staff, and only `withTexts`. A merge with a ticket that the
 * viewer may not see is left out, and so is hiding.
 */
function changesSql(viewer: Viewer, withTexts: boolean): Prisma.Sql {
  const isStaff = Number(mayTriage(viewer));
  const value = (column: Prisma.Sql) => Prisma.sql`CASE
    WHEN h.field = 'duplicateOf' THEN (SELECT ${column} FROM Ticket o WHERE o.number = ${column} AND ${visibleSql(viewer, 'o')})
    WHEN h.field NOT IN ('title', 'body') THEN ${column}
    WHEN ${Number(withTexts)} AND (${isStaff} OR iif(c.id, c.authorId, t.authorId) = ${viewer?.id ?? ''}) THEN ${column} END`;
  return Prisma.sql`SELECT json_group_array(json_object('id', h.id, 'field', h.field, 'commentId', h.commentId,
      'before', ${value(Prisma.raw('h."before"'))}, 'after', ${value(Prisma.raw('h."after"'))},
      'author', ${Prisma.raw(nameSql('h.authorId'))}, 'createdAt', h.createdAt))
    FROM TicketChange h LEFT JOIN Comment c ON c.id = h.commentId
    WHERE h.ticketNumber = t.number AND (c.id IS NULL OR ${commentVisibleSql(viewer)}) AND (h.field <> 'hidden' OR ${isStaff})`;
}

/** One for each other ticket, and none from a ticket or a comment that the viewer may not see. */
function referencesSql(viewer: Viewer): Prisma.Sql {
  return Prisma.sql`SELECT json_group_array(json_object(
      'number', number, 'title', title, 'status', status, 'kind', kind, 'createdAt', at)) FROM (
    SELECT s.number, s.title, s.status, 'mention' AS kind, min(r.createdAt) AS at
      FROM TicketReference r JOIN Ticket s ON s.number = r.sourceNumber LEFT JOIN Comment c ON c.id = r.commentId
      WHERE r.ticketNumber = t.number AND s.duplicateOfNumber IS NOT t.number AND ${visibleSql(viewer, 's')}
        AND (c.id IS NULL OR ${commentVisibleSql(viewer)}) GROUP BY s.number
    UNION ALL
    SELECT s.number, s.title, s.status, 'duplicate', coalesce(s.closedAt, s.updatedAt)
      FROM Ticket s WHERE s.duplicateOfNumber = t.number AND ${visibleSql(viewer, 's')})`;
}

const HAS_ATTACHMENTS = Prisma.raw(booleanSql('EXISTS (SELECT 1 FROM Attachment WHERE ticketNumber = t.number)'));

const byId = (a: { id: number }, b: { id: number }) => a.id - b.id;

/** A ticket with its comments and history, oldest first, in one statement. */
export async function readThread(viewer: Viewer, number: number | string, { withTexts = false } = {}): Promise<Thread> {
  const own = (table: string) =>
    Prisma.sql`EXISTS (SELECT 1 FROM ${Prisma.raw(table)} WHERE ticketNumber = t.number AND userId = ${viewer?.id ?? ''})`;
  const comments = Prisma.sql`FROM Comment c WHERE c.ticketNumber = t.number AND ${commentVisibleSql(viewer)}`;
  const [json] = await jsonRows(Prisma.sql`SELECT json_object(
      'ticket', ${ticketJsonSql(viewer)}, 'authorId', t.authorId, 'voted', ${own('Vote')}, 'following', ${own('Follower')},
      'comments', (SELECT json_group_array(${COMMENT_JSON_SQL}) ${comments}),
      'commenterIds', (SELECT json_group_object(CAST(c.id AS TEXT), c.authorId) ${comments}),
      'changes', (${changesSql(viewer, withTexts)}), 'references', (${referencesSql(viewer)}),
      'hasAttachments', ${HAS_ATTACHMENTS}) AS json
    FROM Ticket t WHERE t.number = ${ticketNumberOf(number)} AND ${visibleSql(viewer)}`);
  if (!json) throw noSuchTicket();
  const { voted, following, ...read }: Thread & Record<'voted' | 'following', 0 | 1> = JSON.parse(json);
  const isTold = ({ field, before, after }: Change) => field !== 'duplicateOf' || before !== null || after !== null;
  return {
    ...read,
    ticket: revivedTicket(read.ticket),
    mayEdit: isAuthorOrStaff(viewer, read.authorId) && mayTakePart(viewer, read.ticket),
    interest: { votes: read.ticket.votes, voted: voted === 1, following: following === 1 },
    comments: read.comments.map(dated).sort(byId),
    changes: read.changes.filter(isTold).map(dated).sort(byId),
    references: read.references.map(dated),
  };
}
