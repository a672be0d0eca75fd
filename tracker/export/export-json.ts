import { readFile } from 'node:fs/promises';
import { audit } from '@/accounts/audit';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { storedFilePath } from '@/platform/file-store';
import { type ArchivedTicket, archivedTicket } from './archive';

const TICKETS_A_READ = 200;

const byId = { orderBy: { id: 'asc' } } as const;
const byUser = { orderBy: { userId: 'asc' } } as const;

const readAfter = (number: number) =>
  database().ticket.findMany({
    where: { number: { gt: number } },
    orderBy: { number: 'asc' },
    take: TICKETS_A_READ,
    include: {
      comments: byId,
      changes: byId,
      crashes: byId,
      referencesMade: byId,
      attachments: { orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] },
      labels: { orderBy: { name: 'asc' } },
      affectedVersions: { orderBy: { version: 'asc' } },
      votes: byUser,
      followers: byUser,
    },
  });
type Row = Awaited<ReturnType<typeof readAfter>>[number];

/** What belongs to one comment or, for null, to the ticket itself. */
async function partsOf(row: Row, commentId: number | null) {
  const own = <Part extends { commentId: number | null }>(parts: Part[]) =>
    parts.filter((part) => part.commentId === commentId);
  const crashesIn = (attachmentId: string | null) =>
    own(row.crashes).filter((crash) => crash.attachmentId === attachmentId);
  const attachments = own(row.attachments).map(async (file) => ({
    ...file,
    crashes: crashesIn(file.id),
    content: await readFile(storedFilePath(file.fileHash, 'attachments'), 'base64'),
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
  for (let rows = await readAfter(0); rows.length > 0; rows = await readAfter(rows.at(-1)?.number ?? 0)) {
    const where = { ticketNumber: { in: rows.map((row) => row.number) } };
    const unfollowers = await database().unfollower.findMany({ where, ...byUser });
    const marks = await database().importMark.findMany({ where, orderBy: { mark: 'asc' } });
    const peopleIdsOf = (row: Row) =>
      new Set([
        ...[row, ...row.comments, ...row.changes].map((post) => post.authorId),
        ...[...row.votes, ...row.followers, ...unfollowers].flatMap((link) =>
          link.ticketNumber === row.number ? link.userId : [],
        ),
        ...row.attachments.map((file) => file.uploaderId),
        row.assigneeId,
      ]);
    const ids = [...new Set(rows.flatMap((row) => [...peopleIdsOf(row)]))].filter((id) => id !== null);
    const people = new Map(
      (await database().user.findMany({ where: { id: { in: ids } } })).map((user) => [user.id, user]),
    );

    for (const row of rows) {
      const isOfRow = ({ ticketNumber }: { ticketNumber: number }) => ticketNumber === row.number;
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
        unfollowers: unfollowers.filter(isOfRow).map(({ userId }) => userId),
        comments: await Promise.all(
          row.comments.map(async (comment) => ({ ...comment, ...(await partsOf(row, comment.id)) })),
        ),
        people: [...peopleIdsOf(row)].flatMap((id) => people.get(id ?? '') ?? []),
        importMarks: marks.filter(isOfRow).map(({ mark }) => mark),
        releases: releases.length > 0 ? releases.splice(0) : undefined,
      });
    }
  }
}

async function* pieces(admin: Member): AsyncGenerator<string> {
  await audit(database(), admin, 'tickets.exported', { detail: { format: 'json' } });
  let separator = '';
  yield '[';
  for await (const ticket of archivedTickets()) {
    yield `${separator}\n${JSON.stringify(ticket)}`;
    separator = ',';
  }
  yield '\n]\n';
}

/** Every ticket, in pieces of one JSON array. For admins, since it holds people's addresses. */
export function exportJson(viewer: Viewer): AsyncGenerator<string> {
  return pieces(requireRole(viewer, 'admin'));
}
