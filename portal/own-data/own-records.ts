// What an account's export holds. Columns are named one by one, so that a new secret cannot slip in.
import { listTokens } from '@/accounts/api-tokens';
import { ownAccount } from '@/accounts/own-account';
import { listViews } from '@/accounts/saved-views';
import type { Member } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { storedFilePath } from '@/platform/file-store';
import { attachmentsVisibleTo, shownTo } from '@/tracker/attachments/read';
import { inboxQuery, listInbox } from '@/tracker/notifications/inbox';
import { ticketsByNumber } from '@/tracker/records';
import { commentsVisibleTo, visibleTo } from '@/tracker/visibility';

const EXPORT_FORMAT = 1;
const POSTS_A_READ = 200;

/** One file of the zip: a value, a list that is read as it is written, or a stored file. */
export type OwnFile = { name: string } & ({ json: unknown } | { list: AsyncIterable<unknown> } | { diskPath: string });

/** A user's name for a file, as one part of a path that every system unpacks in place. */
const plainName = (name: string) => name.replace(/[\\/:*?"<>|\p{Cc}]|^\.+$/gu, '_');

const earlierTexts = (commentId?: null) =>
  ({
    where: { field: { in: ['title', 'body'] as string[] }, commentId },
    select: { field: true, before: true, createdAt: true },
    orderBy: { id: 'asc' },
  }) as const;

async function* inBatches<Row>(read: (rows: { skip: number; take: number }) => Promise<Row[]>) {
  for (let skip = 0; ; skip += POSTS_A_READ) {
    const rows = await read({ skip, take: POSTS_A_READ });
    if (rows.length === 0) return;
    yield* rows;
  }
}

async function profileOf(member: Member) {
  const { accounts, ...stored } = await database().user.findUniqueOrThrow({
    where: { id: member.id },
    select: {
      createdAt: true,
      accounts: { where: { providerId: 'discord' }, select: { accountId: true } },
      sessions: { select: { createdAt: true, expiresAt: true, userAgent: true } },
    },
  });
  const discordId = accounts[0]?.accountId ?? null;
  return {
    format: EXPORT_FORMAT,
    ...(await ownAccount(member)),
    discordId,
    ...stored,
    tokens: await listTokens(member),
  };
}

async function* trackerFiles(member: Member): AsyncGenerator<OwnFile> {
  const { ticket, comment, vote, follower, attachment } = database();
  const visible = visibleTo(member);
  const tickets = inBatches(async (rows) => {
    const found = await ticket.findMany({
      where: { authorId: member.id, AND: visible },
      select: { number: true, changes: earlierTexts(null) },
      orderBy: { number: 'asc' },
      ...rows,
    });
    const edits = new Map(found.map(({ number, changes }) => [number, changes]));
    return (await ticketsByNumber(member, [...edits.keys()])).map((one) => ({
      ...one,
      changes: edits.get(one.number),
    }));
  });
  yield { name: 'tickets.json', list: tickets };
  const comments = inBatches((rows) =>
    comment.findMany({
      where: { authorId: member.id, ticket: visible, AND: commentsVisibleTo(member) },
      select: { id: true, ticketNumber: true, createdAt: true, private: true, body: true, changes: earlierTexts() },
      orderBy: { id: 'asc' },
      ...rows,
    }),
  );
  yield { name: 'comments.json', list: comments };
  const where = { userId: member.id, ticket: visible };
  yield { name: 'votes.json', json: await vote.findMany({ where, select: { ticketNumber: true, createdAt: true } }) };
  yield { name: 'follows.json', json: await follower.findMany({ where, select: { ticketNumber: true } }) };
  const inbox = inBatches(async ({ skip, take }) => {
    return (await listInbox(member, inboxQuery.parse({ page: skip / take + 1, limit: take }))).items;
  });
  yield { name: 'inbox.json', list: inbox };

  const rows = await attachment.findMany({ where: { uploaderId: member.id, AND: attachmentsVisibleTo(member) } });
  const nameOf = ({ id, name }: { id: string; name: string }) => `attachments/${id}/${plainName(name)}`;
  yield { name: 'attachments.json', json: rows.map((row) => ({ ...shownTo(member, row), file: nameOf(row) })) };
  for (const row of rows) yield { name: nameOf(row), diskPath: storedFilePath(row.fileHash, 'attachments') };
}

async function* boardFiles(ownerId: string): AsyncGenerator<OwnFile> {
  const boards = inBatches((rows) =>
    database().board.findMany({
      where: { ownerId },
      omit: { ownerId: true, sortTitle: true, searchText: true, testedBy: true, passesTests: true, hasModParts: true },
      include: { tags: true, versions: { orderBy: { number: 'asc' } } },
      orderBy: { id: 'asc' },
      ...rows,
    }),
  );
  for await (const { tags, versions, ...board } of boards) {
    const folder = `boards/${board.id}`;
    const where = { boardId: board.id };
    const listed = versions.map(({ number, note, extension, components, wires, createdAt }) => {
      return { number, note, components, wires, createdAt, file: `version-${number}.${extension}` };
    });
    yield { name: `${folder}/board.json`, json: { ...board, tags: tags.map(({ name }) => name), versions: listed } };
    yield { name: `${folder}/scripts.json`, json: await database().boardScript.findMany({ where }) };
    const sets = await database().dataSet.findMany({ where, select: { name: true, format: true, csv: true } });
    yield { name: `${folder}/data-sets.json`, json: sets };
    for (const { number, extension, fileHash, pictureHash } of versions) {
      yield { name: `${folder}/version-${number}.${extension}`, diskPath: storedFilePath(fileHash, 'files') };
      yield { name: `${folder}/version-${number}.png`, diskPath: storedFilePath(pictureHash, 'files') };
    }
  }
}

async function* instrumentFiles(ownerId: string): AsyncGenerator<OwnFile> {
  const uploads = await database().instrumentUpload.findMany({
    where: { ownerId },
    select: { id: true, title: true, credit: true, visibility: true, createdAt: true },
  });
  for (const upload of uploads) {
    const folder = `instruments/${upload.id}`;
    yield { name: `${folder}/instrument.json`, json: upload };
    // Paths were checked at the upload, and an SFZ file finds its samples by them.
    for (const { path, hash } of await database().instrumentFile.findMany({ where: { uploadId: upload.id } })) {
      yield { name: `${folder}/files/${path}`, diskPath: storedFilePath(hash, 'instruments') };
    }
  }
}

/** All that is the member's and that they may see. */
export async function* ownFiles(member: Member): AsyncGenerator<OwnFile> {
  const { id } = member;
  yield { name: 'profile.json', json: await profileOf(member) };
  yield { name: 'views.json', json: await listViews(member, {}) };
  const reports = { where: { reporterId: id }, select: { boardId: true, reason: true, createdAt: true } };
  yield { name: 'board-reports.json', json: await database().boardReport.findMany(reports) };
  if (member.role !== 'tester') {
    const events = { where: { authorId: id }, select: { at: true, kind: true, title: true, url: true } };
    yield { name: 'events.json', json: await database().event.findMany(events) };
  }
  yield* trackerFiles(member);
  yield* boardFiles(id);
  yield* instrumentFiles(id);
}
