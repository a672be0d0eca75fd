import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { audit } from '@/accounts/audit';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type * as Stored from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { storedFilePath } from '@/platform/file-store';
import { type ArchivedTicket, archivedTicket } from './archive';

const TICKETS_A_READ = 200;
/** Handing a smaller one to a thread costs more than reading it. */
const SMALL_FILE_BYTES = 64 * 1024;

/** Sending a piece has a cost of its own, which is more than that of making a ticket's text. */
const PIECE_CHARACTERS = 128 * 1024;

const FLAGS = ['private', 'hidden', 'locked', 'carried'];

/** As Prisma would give them, at a fraction of its cost a row. */
function readModels<Model>(sql: string, ...parameters: (string | number)[]): Model[] {
  const rows = readRows<Record<string, unknown>>(sql, ...parameters);
  const columns = Object.keys(rows[0] ?? {});
  for (const flag of columns.filter((name) => FLAGS.includes(name)))
    for (const row of rows) row[flag] = row[flag] === 1;
  for (const time of columns.filter((name) => name.endsWith('At'))) {
    for (const row of rows) row[time] &&= new Date(row[time] as string);
  }
  return rows as Model[];
}

/** The next tickets, each with the rows that belong to it. */
function readAfter(number: number) {
  const tickets = readModels<Stored.Ticket>(
    `SELECT * FROM Ticket WHERE number > ? ORDER BY number LIMIT ${TICKETS_A_READ}`,
    number,
  );
  function partsIn<Part>(table: string, order: string, ticketColumn = 'ticketNumber') {
    const parts = new Map(tickets.map((ticket): [number, Part[]] => [ticket.number, []]));
    const sql = `SELECT *, ${ticketColumn} AS owner FROM ${table} WHERE owner > ? AND owner <= ? ORDER BY owner, ${order}`;
    for (const part of readModels<Part & { owner: number }>(sql, number, tickets.at(-1)?.number ?? 0)) {
      parts.get(part.owner)?.push(part);
    }
    return (ticket: Stored.Ticket) => parts.get(ticket.number) ?? [];
  }
  const comments = partsIn<Stored.Comment>('Comment', 'id');
  const changes = partsIn<Stored.TicketChange>('TicketChange', 'id');
  const crashes = partsIn<Stored.TicketCrash>('TicketCrash', 'id');
  const referencesMade = partsIn<Stored.TicketReference>('TicketReference', 'id', 'sourceNumber');
  const attachments = partsIn<Stored.Attachment>('Attachment', 'createdAt, id');
  const labels = partsIn<Stored.TicketLabel>('TicketLabel', 'name');
  const affectedVersions = partsIn<Stored.AffectedVersion>('AffectedVersion', 'version');
  const votes = partsIn<Stored.Vote>('Vote', 'userId');
  const followers = partsIn<Stored.Follower>('Follower', 'userId');
  const unfollowers = partsIn<Stored.Unfollower>('Unfollower', 'userId');
  const marks = partsIn<Stored.ImportMark>('ImportMark', 'mark');
  return tickets.map((ticket) => ({
    ...ticket,
    comments: comments(ticket),
    changes: changes(ticket),
    crashes: crashes(ticket),
    referencesMade: referencesMade(ticket),
    attachments: attachments(ticket),
    labels: labels(ticket),
    affectedVersions: affectedVersions(ticket),
    votes: votes(ticket),
    followers: followers(ticket),
    unfollowers: unfollowers(ticket),
    marks: marks(ticket),
  }));
}
type Row = ReturnType<typeof readAfter>[number];

const peopleIdsOf = (row: Row) =>
  new Set([
    ...[row, ...row.comments, ...row.changes].map((post) => post.authorId),
    ...[...row.votes, ...row.followers, ...row.unfollowers].map((link) => link.userId),
    ...row.attachments.map((file) => file.uploaderId),
    row.assigneeId,
  ]);

function peopleOf(rows: Row[]) {
  const people = readRows<{ id: string }>(
    'SELECT id, name, email FROM User WHERE id IN (SELECT value FROM json_each(?))',
    JSON.stringify(rows.flatMap((row) => [...peopleIdsOf(row)])),
  );
  return new Map(people.map((person) => [person.id, person]));
}

function contentOf({ fileHash, bytes }: Stored.Attachment): string | Promise<string> {
  const path = storedFilePath(fileHash, 'attachments');
  return bytes > SMALL_FILE_BYTES ? readFile(path, 'base64') : readFileSync(path, 'base64');
}

/** What belongs to one comment or, for null, to the ticket itself. */
async function partsOf(row: Row, commentId: number | null) {
  const own = <Part extends { commentId: number | null }>(parts: Part[]) =>
    parts.filter((part) => part.commentId === commentId);
  const crashesIn = (attachmentId: string | null) =>
    own(row.crashes).filter((crash) => crash.attachmentId === attachmentId);
  const attachments = own(row.attachments).map(async (file) => ({
    ...file,
    crashes: crashesIn(file.id),
    content: await contentOf(file),
  }));
  return {
    changes: own(row.changes),
    references: own(row.referencesMade),
    crashes: crashesIn(null),
    attachments: await Promise.all(attachments),
  };
}

async function* archivedTickets(): AsyncGenerator<ArchivedTicket> {
  const releases = await database().release.findMany({ orderBy: { version: 'asc' } });
  for (let rows = readAfter(0); rows.length > 0; rows = readAfter(rows.at(-1)?.number ?? 0)) {
    const people = peopleOf(rows);
    for (const row of rows) {
      // Parsing drops the ids of rows, and proves that the export can be read back.
      yield archivedTicket.parse({
        ...row,
        ...(await partsOf(row, null)),
        externalId: row.externalId ?? undefined,
        labels: row.labels.map((label) => label.name),
        affectedVersions: row.affectedVersions.map(({ version }) => version),
        carriedVersions: row.affectedVersions.flatMap(({ version, carried }) => (carried ? version : [])),
        duplicateOf: row.duplicateOfNumber,
        votes: row.voteCount,
        voters: row.votes,
        unfollowers: row.unfollowers.map(({ userId }) => userId),
        comments: await Promise.all(
          row.comments.map(async (comment) => ({ ...comment, ...(await partsOf(row, comment.id)) })),
        ),
        people: [...peopleIdsOf(row)].flatMap((id) => people.get(id ?? '') ?? []),
        importMarks: row.marks.map(({ mark }) => mark),
        releases: releases.length > 0 ? releases.splice(0) : undefined,
      });
    }
    await letOthersRun();
  }
}

async function* pieces(admin: Member): AsyncGenerator<string> {
  await audit(database(), admin, 'tickets.exported', { detail: { format: 'json' } });
  let [piece, separator] = ['[', ''];
  for await (const ticket of archivedTickets()) {
    piece += `${separator}\n${JSON.stringify(ticket)}`;
    separator = ',';
    if (piece.length < PIECE_CHARACTERS) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}\n]\n`;
}

/** Every ticket, in pieces of one JSON array. For admins, since it holds people's addresses. */
export function exportJson(viewer: Viewer): AsyncGenerator<string> {
  return pieces(requireRole(viewer, 'admin'));
}
