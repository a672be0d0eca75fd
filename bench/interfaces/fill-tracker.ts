import { randomUUID } from 'node:crypto';
import { insertRows } from '@/bench/insert-rows';
import { seededBelow } from '@/bench/random';
import { generateTickets, LABELS } from '@/bench/tickets/generate';
import { HOUR_MS } from '@/platform/days';
import { findCrashes } from '@/tracker/crashes/find-crashes';
import { indexStaleText } from '@/tracker/search/text-index';
import { isClosed, stageOf } from '@/tracker/vocabulary';
import { gameLog } from './inputs';
import { shelve } from './shelve';
import { ADMIN, personId, type Size, spreadAt, TEAM, times, versionOf } from './sizes';

/** A ticket has three comments and four votes on average, and one in four a log with a crash. */
export async function fillTracker(size: Size): Promise<void> {
  const below = seededBelow(3);
  const tables = new Map<string, object[]>();
  const add = (table: string, row: object) => tables.get(table)?.push(row) ?? tables.set(table, [row]);
  let commentId = 0;

  for (const { number, title, body, type, priority, labels, comments, ...rest } of generateTickets(size.tickets)) {
    const status = number === 1 ? 'new' : rest.status;
    const createdAt = spreadAt(number, size.tickets);
    const updatedAt = new Date(+createdAt + (1 + below(20)) * HOUR_MS);
    const release = Math.floor(((number - 1) * (size.releases - 1)) / size.tickets);
    const [authorId, staffId] = [personId(below(size.people)), personId(below(TEAM))];
    const voters = new Set(times(Math.floor(20 * (below(100) / 100) ** 4), () => personId(below(size.people))));
    const of = { ticketNumber: number };
    add('Ticket', {
      ...{ number, title, body, type, status, createdAt, updatedAt, authorId },
      stage: stageOf(status),
      priority: status === 'new' ? null : priority,
      private: below(30) === 0,
      assigneeId: status === 'in_progress' || status === 'fixed' ? staffId : null,
      voteCount: voters.size,
      closedAt: isClosed(status) ? updatedAt : null,
      fixedVersion: status === 'fixed' ? versionOf(release + 1) : null,
      duplicateOfNumber: status === 'duplicate' ? 1 + below(number - 1) : null,
    });
    add('AffectedVersion', { ...of, version: versionOf(release) });
    for (const label of labels) add('TicketLabel', { ...of, name: LABELS[label] });
    for (const userId of voters) add('Vote', { ...of, userId, createdAt });
    const followers = new Set([authorId, staffId]);
    for (const userId of followers) add('Follower', { ...of, userId });
    if (status !== 'new') {
      add('TicketChange', {
        ...of,
        createdAt: updatedAt,
        authorId: staffId,
        field: 'status',
        before: 'new',
        after: status,
      });
    }
    for (const comment of comments) {
      const actorId = personId(below(size.people));
      add('Comment', { ...of, id: ++commentId, createdAt, authorId: actorId, body: comment.body });
      for (const userId of followers) {
        const readAt = userId === ADMIN && below(4) === 0 ? null : updatedAt;
        add('Notification', { ...of, userId, kind: 'commented', actorId, commentId, createdAt, readAt });
      }
    }
    if (number % 4 !== 3) continue;
    const [id, version] = [randomUUID(), versionOf(release)];
    // A few crashes are most of the reports.
    const log = gameLog(Math.floor(size.crashGroups ** (below(1000) / 1000)), version, id);
    const { hash: fileHash, bytes } = shelve(log, 'attachments');
    const file = { name: 'Player.log', kind: 'log', mediaType: 'text/plain', fileHash, bytes };
    add('Attachment', { ...of, ...file, id, uploaderId: authorId, version, createdAt });
    for (const crash of findCrashes(log)) add('TicketCrash', { ...of, ...crash, attachmentId: id, version, createdAt });
  }
  for (let release = 0; release < size.releases; release++) {
    const releasedAt = release < size.releases - 1 ? spreadAt(release, size.releases - 1) : null;
    add('Release', { version: versionOf(release), notes: 'Fixes for **undo**.', releasedAt });
  }
  // The order in which they were first added to is one in which no row names a later one.
  for (const [table, rows] of tables) await insertRows(table, rows);
  await indexStaleText();
}
