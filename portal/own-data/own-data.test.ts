import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { addToken } from '@/accounts/api-tokens';
import { auditQuery, listAudit } from '@/accounts/audit-log';
import { auth } from '@/accounts/auth';
import { isMarked } from '@/accounts/ban-marks';
import { invite } from '@/accounts/invitations';
import { makePasswordLink } from '@/accounts/passwords';
import { addPerson } from '@/accounts/people';
import { saveView } from '@/accounts/saved-views';
import { signUp } from '@/accounts/sessions';
import { setQuota } from '@/accounts/storage';
import { OPERATOR } from '@/accounts/viewer';
import { saveOf, upload, useGallery } from '@/gallery/gallery.fixture';
import { uploadZip } from '@/gallery/instruments/create-upload';
import { dataFolder } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { addWebhook } from '@/portal/webhooks';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { prepareFiles } from '@/tracker/attachments/prepare';
import { uploadAttachments } from '@/tracker/attachments/upload';
import { banAuthor } from '@/tracker/ban-author';
import { editComment } from '@/tracker/edit-comment';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { inboxQuery, listInbox } from '@/tracker/notifications/inbox';
import { readThread } from '@/tracker/read-ticket';
import { indexStaleText } from '@/tracker/search/text-index';
import { bug, kindOf } from '@/tracker/tracker.fixture';
import { setFollowing, setVote } from '@/tracker/votes';
import { deleteOwnAccount, deletePerson } from './delete-account';
import { exportOwnData } from './export-account';

useGallery();
const password = 'a long enough password';
const headers = new Headers();
let admin, other, busy;
beforeAll(async () => {
  [admin, other] = [await addMember('admin'), await addMember('tester')];
  // Messages are queued, and nothing here delivers them.
  await addWebhook(admin, {
    url: 'https://example.com/hook',
    topics: ['ticket.filed', 'ticket.commented', 'ticket.changed'],
  });
  // The index stores a word without the letters that it shares with the one before.
  busy = await busyTester('Era Ser', 'zzyzxquartz');
});

const sent = (body, query) => new Request(`http://localhost/?${query}`, { method: 'POST', body });
const storedFiles = () => ['files', 'attachments', 'instruments'].flatMap((shelf) => readdirSync(dataFolder(shelf)));
const tables = () => readRows("SELECT name FROM sqlite_schema WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'");
const columnsOf = (table) => readRows('SELECT name FROM pragma_table_info(?)', table).map(({ name }) => name);

/** Every column that holds the text, the search index's own tables included. */
const placesOf = (text) =>
  tables().flatMap(({ name }) => {
    const holds = columnsOf(name).map((column) => `max(instr(CAST("${column}" AS BLOB), sought)) AS "${column}"`);
    const [found] = readRows(`SELECT ${holds} FROM "${name}", (SELECT CAST(? AS BLOB) AS sought)`, text);
    return Object.keys(found).flatMap((column) => (found[column] > 0 ? `${name}.${column}` : []));
  });

/** By another process, since closing a file here would drop SQLite's locks on it. */
const filesWith = (...texts) =>
  spawnSync('grep', ['-rlF', ...texts.flatMap((text) => ['-e', text]), dataFolder()], { encoding: 'utf8' }).stdout;

async function newcomer(name) {
  const email = `${randomUUID()}@example.com`;
  return { ...(await signUp(headers, { name, email, password })), email };
}

/** Someone who has used every part of the portal, and whose texts all hold `word`. */
async function busyTester(name, word) {
  const me = await newcomer(name);
  const token = await addToken(me, { name: 'Script' });
  const [log] = await uploadAttachments(me, () =>
    prepareFiles([{ name: 'Player.log', bytes: Buffer.from(`A log of ${word}`) }]),
  );
  const body = `${word} first\nSystem.Exception: ${word} broke\n  at Game.Relay.Close () [0x00000] in <a>:0`;
  const mine = await fileTicket(me, { ...bug, title: `${word} title`, body, attachments: [log.id] });
  await editTicket(me, mine.number, { title: `${word} again` });
  await addComment(other, mine.number, { body: 'Same here.' });
  const theirs = await fileTicket(other, bug);
  const comment = await addComment(me, theirs.number, { body: `${word} draft` });
  await editComment(me, { number: theirs.number, id: comment.id }, { body: `${word} like #${mine.number}` });
  await setVote(me, theirs.number, true);
  await editTicket(admin, theirs.number, { assigneeId: me.id });
  await setFollowing(me, mine.number, false);
  await saveView(me, { page: '/tickets', name: 'Mine', query: 'q=relay' });
  const board = await upload(me);
  const csv = `${word}\n1\n`;
  await database().dataSet.create({ data: { boardId: board.id, name: 'Sums', characters: csv.length, csv } });
  await database().boardScript.create({ data: { boardId: board.id, typeId: 'Mod.Part', source: `// ${word}` } });
  const instrument = await uploadZip(me, sent(zipSync({ 'Harp.sfz': strToU8(`// ${word}`) }), ''));
  await setQuota(admin, me.id, { gigabytes: 1 });
  await makePasswordLink(admin, me.email);
  await invite(admin, { note: `A friend of ${me.email}` });
  await database().accountMail.create({ data: { kind: 'reset', about: me.email, dueAt: new Date() } });
  await indexStaleText();
  return { me, token, log, mine, theirs, board, instrument };
}

test('every column that can name an account is one that deletion deals with', () => {
  const related = tables().flatMap(({ name }) =>
    readRows(
      `SELECT "from" AS key, on_delete AS rule FROM pragma_foreign_key_list(?) WHERE "table" = 'User'`,
      name,
    ).map(({ key, rule }) => [`${name}.${key}`, rule]),
  );
  const loose = tables().flatMap(({ name }) =>
    columnsOf(name)
      .filter((column) =>
        /^(user|owner|author|actor|person|member|insider|holder|email|\w+erId$|\w+ById$)/.test(column),
      )
      .map((column) => [`${name}.${column}`, 'no relation']),
  );
  // A new line here needs a place in delete-account.ts, in own-records.ts and on the privacy page.
  expect(Object.fromEntries([...loose, ...related])).toEqual({
    'Account.providerId': 'no relation',
    'Account.userId': 'CASCADE',
    'ApiToken.userId': 'CASCADE',
    'Attachment.uploaderId': 'SET NULL',
    'AuditEntry.actorId': 'no relation',
    'AuditEntry.personId': 'no relation',
    'Board.ownerId': 'RESTRICT',
    'BoardReport.reporterId': 'CASCADE',
    'Comment.authorId': 'SET NULL',
    'Event.authorId': 'SET NULL',
    'Follower.userId': 'CASCADE',
    'HiddenByBan.userId': 'no relation',
    'InstrumentUpload.ownerId': 'RESTRICT',
    'Invitation.email': 'no relation',
    'Notification.actorId': 'no relation',
    'Notification.userId': 'CASCADE',
    'SavedView.userId': 'CASCADE',
    'Session.userAgent': 'no relation',
    'Session.userId': 'CASCADE',
    'StorageQuota.holder': 'no relation',
    'Ticket.assigneeId': 'SET NULL',
    'Ticket.authorId': 'SET NULL',
    'TicketChange.authorId': 'SET NULL',
    'TicketPulse.insiderId': 'no relation',
    'Unfollower.userId': 'no relation',
    'User.email': 'no relation',
    'User.emailVerified': 'no relation',
    'Vote.userId': 'CASCADE',
  });
});

test('an export holds what is mine, without secrets or what I may no longer see', async () => {
  const { me, token, log, mine, theirs, board, instrument } = busy;
  const closed = await fileTicket(other, { ...bug, title: 'Withdrawn matter' });
  await addComment(me, closed.number, { body: 'On the withdrawn matter' });
  await setVote(me, closed.number, true);
  await editTicket(other, closed.number, { private: true });

  const files = unzipSync(await new Response(await exportOwnData(me)).arrayBuffer().then((all) => new Uint8Array(all)));
  const json = (name) => JSON.parse(strFromU8(files[name]));
  expect(json('profile.json')).toMatchObject({ format: 1, email: me.email, tokens: [{ name: 'Script' }] });
  expect(json('tickets.json')).toMatchObject([
    { number: mine.number, title: 'zzyzxquartz again', changes: [{ before: 'zzyzxquartz title' }] },
  ]);
  expect(json('comments.json')).toMatchObject([
    { ticketNumber: theirs.number, changes: [{ before: 'zzyzxquartz draft' }] },
  ]);
  expect(json('votes.json')).toMatchObject([{ ticketNumber: theirs.number }]);
  expect(json('follows.json')).toEqual([{ ticketNumber: theirs.number }]);
  expect(json('views.json')).toMatchObject([{ name: 'Mine' }]);
  expect(strFromU8(files[`attachments/${log.id}/Player.log`])).toBe('A log of zzyzxquartz');
  expect(Buffer.from(files[`boards/${board.id}/version-1.partialworld`]).equals(saveOf('adder'))).toBe(true);
  expect(json(`boards/${board.id}/data-sets.json`)).toMatchObject([{ name: 'Sums', csv: 'zzyzxquartz\n1\n' }]);
  expect(json(`boards/${board.id}/scripts.json`)).toMatchObject([{ source: '// zzyzxquartz' }]);
  expect(strFromU8(files[`instruments/${instrument.id}/files/Harp.sfz`])).toBe('// zzyzxquartz');

  const everything = Object.values(files)
    .map((bytes) => strFromU8(bytes))
    .join();
  const { accounts, sessions, apiTokens } = await database().user.findUnique({
    where: { id: me.id },
    include: { accounts: true, sessions: true, apiTokens: true },
  });
  for (const kept of [
    token,
    accounts[0].password,
    sessions[0].token,
    apiTokens[0].hash,
    other.email,
    'ithdrawn matter',
  ]) {
    expect(everything).not.toContain(kept);
  }
  expect(await kindOf(exportOwnData(null))).toBe('signedOut');
});

test('erasing the texts too leaves no word of them in any file', async () => {
  const { me, mine } = busy;
  expect(placesOf('xquartz')).toEqual(expect.arrayContaining(['SearchTickets_data.block', 'TicketCrash.message']));
  expect(filesWith('xquartz')).toMatch(/attachments/);
  await deleteOwnAccount(me, headers, { password, eraseText: true });
  expect(filesWith('xquartz', me.name, me.email)).toBe('');
  expect(await readThread(null, mine.number)).toMatchObject({
    ticket: { title: 'Erased ticket' },
    comments: [{ body: 'Same here.' }],
    references: [],
  });
});

test("deleting an account leaves its texts under no name, and other people's equal files", async () => {
  await upload(other);
  const before = storedFiles();
  const { me, mine, theirs } = await busyTester('Dele "Q" Tester', 'basalt');
  expect(placesOf(me.name)).toContain('TicketChange.after');
  expect(placesOf('Dele ')).toContain('WebhookDelivery.body');
  for (const wrong of [{}, { password: 'not the password' }]) {
    expect(await kindOf(deleteOwnAccount(me, headers, wrong))).toBe('invalid');
  }
  await deleteOwnAccount(me, headers, { password });

  expect(filesWith('Dele ', me.email)).toBe('');
  expect(placesOf(me.id)).toEqual(['AuditEntry.actorId', 'AuditEntry.personId']);
  expect(storedFiles()).toEqual(before);
  expect((await readThread(null, mine.number)).ticket).toMatchObject({ author: 'Deleted user', title: 'basalt again' });
  expect(await readThread(null, theirs.number)).toMatchObject({
    ticket: { votes: 0, assignee: null },
    comments: [{ author: 'Deleted user', body: `basalt like #${mine.number}` }],
  });
  const inbox = await listInbox(other, inboxQuery.parse({}));
  expect(inbox.items.find(({ number }) => number === theirs.number).actor).toBe('Deleted user');
  const [entry] = (await listAudit(admin, auditQuery.parse({ q: me.id }))).items;
  expect(entry).toMatchObject({ action: 'account.deleted', actor: { id: me.id, name: null } });
});

test('without a password it takes a recent sign-in of that very account', async () => {
  const [me, stranger] = [await addMember('tester'), await addMember('tester')];
  async function sessionOf(userId) {
    const answer = await auth().api.startSession({ headers, body: { userId }, returnHeaders: true });
    return new Headers({ cookie: answer.headers.getSetCookie()[0].split(';')[0] });
  }
  const old = await sessionOf(me.id);
  await database().session.updateMany({
    where: { userId: me.id },
    data: { createdAt: new Date(Date.now() - 11 * 60_000) },
  });
  for (const stale of [headers, old, await sessionOf(stranger.id)]) {
    expect(await kindOf(deleteOwnAccount(me, stale, {}))).toBe('invalid');
  }
  expect(await kindOf(deleteOwnAccount(me, await sessionOf(me.id), {}))).toBe('allowed');
});

test('the last admin stays, and only an admin who names the address deletes another', async () => {
  await expect(deletePerson(OPERATOR, admin.id, { email: admin.email })).rejects.toThrow('last admin');
  expect(await kindOf(deletePerson(admin, admin.id, { email: admin.email }))).toBe('forbidden');
  expect(await kindOf(deletePerson(await addMember('staff'), other.id, { email: other.email }))).toBe('forbidden');
  expect(await kindOf(deletePerson(admin, other.id, { email: admin.email }))).toBe('invalid');
});

test('a ban outlasts its account, until an admin adds the address again', async () => {
  const me = await newcomer('Spam Mer');
  await database().account.create({
    data: { id: randomUUID(), providerId: 'discord', accountId: '4242', userId: me.id },
  });
  const { number } = await fileTicket(me, bug);
  await banAuthor(admin, me.id, { reason: 'Spam', hideWriting: true });
  expect(await kindOf(deleteOwnAccount(me, headers, { password }))).toBe('forbidden');

  await deletePerson(admin, me.id, { email: me.email });
  expect(filesWith(me.email)).toBe('');
  expect(await kindOf(readThread(null, number))).toBe('notFound');
  await expect(signUp(headers, { name: 'New', email: me.email.toUpperCase(), password })).rejects.toThrow('banned');
  const byDiscord = { email: 'another@example.com', discordId: '4242' };
  expect(await isMarked(byDiscord)).toBe(true);
  await addPerson(admin, { email: me.email });
  expect(await isMarked(byDiscord)).toBe(false);
});
