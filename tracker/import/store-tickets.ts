import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createAll, ROWS_A_WRITE } from '@/platform/database/create-all';
import type { Prisma } from '@/platform/database/generated/client';
import { storeFile } from '@/platform/file-store';
import type { ArchivedPost } from '@/tracker/export/archive';
import { recordPulse } from '@/tracker/pulses';
import { stageOf } from '@/tracker/vocabulary';
import { type Candidate, momentMark } from './candidate';
import type { People } from './match-people';
import type { NewCandidates } from './new-candidates';

/** If they can, tickets keep their numbers, so that "#12" in their texts still means what it did. */
export function keepsNumbers({ fresh, taken }: NewCandidates): boolean {
  const free = new Set(fresh.flatMap(({ ticket: { number } }) => (number === null || taken.has(number) ? [] : number)));
  return free.size === fresh.length;
}

/** The rows of each table, gathered so that each is written in a few statements. */
class Rows {
  readonly tickets: Prisma.TicketCreateManyInput[] = [];
  readonly comments: Prisma.CommentCreateManyInput[] = [];
  readonly changes: Prisma.TicketChangeCreateManyInput[] = [];
  readonly files: (Omit<Prisma.AttachmentCreateManyInput, 'fileHash' | 'bytes'> & { content: string })[] = [];
  readonly crashes: Prisma.TicketCrashCreateManyInput[] = [];
  readonly references: Prisma.TicketReferenceCreateManyInput[] = [];
  readonly labels: Prisma.TicketLabelCreateManyInput[] = [];
  readonly versions: Prisma.AffectedVersionCreateManyInput[] = [];
  readonly votes: Prisma.VoteCreateManyInput[] = [];
  readonly followers: Prisma.FollowerCreateManyInput[] = [];
  readonly unfollowers: Prisma.UnfollowerCreateManyInput[] = [];
  readonly marks: Prisma.ImportMarkCreateManyInput[] = [];

  constructor(
    private readonly people: People,
    private readonly numbers: Map<number, number>,
    private readonly takenFileIds: Set<string>,
    private lastCommentId: number,
  ) {}

  addTicket({ ticket, marks, assignee }: Candidate, ticketNumber: number): void {
    const { number, title, type, status, priority, locked, fixedVersion, updatedAt, closedAt } = ticket;
    const { idOf, assigneeIdOf } = this.people;
    this.tickets.push({
      ...this.addPost(ticket, ticketNumber, null),
      ...{ number: ticketNumber, title, type, status, priority, locked, fixedVersion, updatedAt, closedAt },
      stage: stageOf(status),
      voteCount: ticket.votes,
      assigneeId: idOf(ticket.assigneeId) ?? assigneeIdOf(assignee),
      duplicateOfNumber: this.numbers.get(ticket.duplicateOf ?? 0),
      externalId: ticket.externalId ?? (number === ticketNumber ? null : number?.toString()),
    });
    for (const comment of ticket.comments) {
      const id = ++this.lastCommentId;
      this.comments.push({ ...this.addPost(comment, ticketNumber, id), id, ticketNumber });
    }
    for (const name of new Set(ticket.labels)) this.labels.push({ ticketNumber, name });
    for (const version of new Set(ticket.affectedVersions)) {
      this.versions.push({ ticketNumber, version, carried: ticket.carriedVersions.includes(version) });
    }
    const links = <Link extends { userId: string }>(theirs: Link[]) =>
      theirs.flatMap((link) => {
        const userId = idOf(link.userId);
        return userId ? { ...link, userId, ticketNumber } : [];
      });
    this.votes.push(...links(ticket.voters));
    this.followers.push(...links(ticket.followers));
    this.unfollowers.push(...links(ticket.unfollowers.map((userId) => ({ userId }))));
    const implied = momentMark(ticketNumber, ticket.createdAt.getTime());
    for (const mark of new Set(marks)) if (mark !== implied) this.marks.push({ mark, ticketNumber });
  }

  /** Adds what hangs on a description or comment, and gives its own columns. */
  private addPost(post: ArchivedPost, ticketNumber: number, commentId: number | null) {
    const { idOf } = this.people;
    const place = { ticketNumber, commentId };
    for (const change of post.changes) this.changes.push({ ...change, ...place, authorId: idOf(change.authorId) });
    for (const crash of post.crashes) this.crashes.push({ ...crash, ...place });
    for (const { crashes, ...file } of post.attachments) {
      const id = this.takenFileIds.has(file.id) ? randomUUID() : file.id;
      this.takenFileIds.add(id);
      this.files.push({ ...file, ...place, id, uploaderId: idOf(file.uploaderId) });
      for (const crash of crashes) this.crashes.push({ ...crash, ...place, attachmentId: id });
    }
    for (const { ticketNumber: named, createdAt } of post.references) {
      const target = this.numbers.get(named);
      if (target) this.references.push({ ticketNumber: target, sourceNumber: ticketNumber, commentId, createdAt });
    }
    const { body, hidden, revision, createdAt } = post;
    const externalAuthor = post.externalAuthor ?? this.people.unmatched.get(post.authorId ?? '')?.name;
    return { body, private: post.private, hidden, authorId: idOf(post.authorId), externalAuthor, revision, createdAt };
  }
}

/** Writes new tickets as they were. No one is notified of what happened long ago. */
export async function storeTickets(
  transaction: Prisma.TransactionClient,
  found: NewCandidates,
  people: People,
): Promise<void> {
  const { fresh } = found;
  let lastNumber = (await transaction.ticket.aggregate({ _max: { number: true } }))._max.number ?? 0;
  const keeps = keepsNumbers(found);
  const numbered = fresh.map((candidate) => ({
    candidate,
    number: (keeps && candidate.ticket.number) || ++lastNumber,
  }));
  const numbers = new Map([
    ...found.numbers,
    ...numbered.map(({ candidate, number }) => [candidate.ticket.number ?? -1, number] as const),
  ]);
  const fileIds = (await transaction.attachment.findMany({ select: { id: true } })).map(({ id }) => id);
  const lastCommentId = (await transaction.comment.aggregate({ _max: { id: true } }))._max.id ?? 0;
  const rows = new Rows(people, numbers, new Set(fileIds), lastCommentId);
  for (const [index, { candidate, number }] of numbered.entries()) {
    rows.addTicket(candidate, number);
    if (index % ROWS_A_WRITE === 0) await nextTurn();
  }

  // A duplicate may come before the ticket that it was merged into.
  await transaction.$executeRaw`PRAGMA defer_foreign_keys = ON`;
  await transaction.user.createMany({ data: people.newAccounts });
  await createAll(transaction.ticket, rows.tickets);
  await createAll(transaction.comment, rows.comments);
  rows.changes.sort((a, b) => +new Date(a.createdAt ?? 0) - +new Date(b.createdAt ?? 0));
  await createAll(transaction.ticketChange, rows.changes);
  for (const { content, ...file } of rows.files) {
    const bytes = Buffer.from(content, 'base64');
    await transaction.attachment.create({
      data: { ...file, bytes: bytes.length, fileHash: await storeFile(bytes, 'attachments') },
    });
  }
  await createAll(transaction.ticketCrash, rows.crashes);
  await createAll(transaction.ticketReference, rows.references);
  await createAll(transaction.ticketLabel, rows.labels);
  await createAll(transaction.affectedVersion, rows.versions);
  await createAll(transaction.vote, rows.votes);
  await createAll(transaction.follower, rows.followers);
  await createAll(transaction.unfollower, rows.unfollowers);
  await createAll(transaction.importMark, rows.marks);
  const newest = numbered.at(-1);
  if (newest) await recordPulse(transaction, newest.number);
}
