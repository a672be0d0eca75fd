import { beforeEach, describe, expect, test } from 'vitest';
import { setRole } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { DAY_MS } from '@/platform/days';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { banAuthor, pardonAuthor } from '@/tracker/ban-author';
import { deleteComment, editComment } from '@/tracker/edit-comment';
import { editTicket, editTickets } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { ticketsByNumber } from '@/tracker/records';
import { hasUnread, inboxQuery, listInbox, markRead, unreadCount } from './inbox';

useDataFolder();
delete process.env.SMTP_URL;

let reporter, other, staff, number;
const file = async (member, fields = {}) =>
  (await fileTicket(member, { type: 'bug', title: 'Pegs flicker', ...fields })).number;
const inboxOf = async (member, query = {}) => (await listInbox(member, inboxQuery.parse(query))).items;

beforeEach(async () => {
  [reporter, other, staff] = await Promise.all(['tester', 'tester', 'staff'].map(addMember));
  number = await file(reporter);
});

test('followers hear of comments and statuses, in one line a ticket, and no one of their own acts', async () => {
  await addComment(other, number, { body: 'Here too' });
  await editTicket(staff, number, { priority: 3, labels: ['pegs'] });
  expect(await inboxOf(reporter)).toMatchObject([{ number, kind: 'commented', actor: other.name, text: 'Here too' }]);
  expect(await inboxOf(other)).toEqual([]);

  await editTicket(staff, number, { status: 'fixed' });
  expect(await inboxOf(reporter)).toMatchObject([{ kind: 'status', status: 'fixed', unread: 2 }]);
  expect([reporter, other, staff].map(unreadCount)).toEqual([1, 1, 0]);
  expect(await database().notification.count({ where: { mailDueAt: { not: null } } })).toBe(0);
});

test('a mention and an assignment reach people who did not follow, once', async () => {
  const { id } = await addComment(reporter, number, { body: `@${other.name} see this` });
  await editComment(reporter, { number, id }, { body: `@${other.name} see this, please` });
  expect(await inboxOf(other)).toMatchObject([{ kind: 'mentioned', mentioned: true, unread: 1 }]);
  await editTicket(OPERATOR, number, { assigneeId: staff.id, status: 'confirmed' });
  expect(await inboxOf(staff)).toMatchObject([{ kind: 'assigned', status: 'confirmed', unread: 1 }]);
  await addComment(reporter, number, { body: 'Thanks' });
  expect(await inboxOf(staff)).toMatchObject([{ kind: 'commented', unread: 2 }]);
});

test('a merge names the original only to those who may see it', async () => {
  const original = await file(other);
  await editTicket(staff, number, { duplicateOf: original });
  expect(await inboxOf(reporter)).toMatchObject([{ number, kind: 'merged', duplicateOf: original }]);
  await editTicket(staff, original, { private: true });
  await addComment(staff, original, { body: 'Secret' });
  expect(await inboxOf(reporter)).toMatchObject([{ number, kind: 'merged', duplicateOf: null }]);
});

test('what can no longer be seen leaves the list and the count', async () => {
  const demoted = await addMember('staff');
  await addComment(demoted, number, { body: 'Looking' });
  await markRead(reporter, {});
  await addComment(staff, number, { body: 'Between us', private: true });
  expect([reporter, demoted].map(unreadCount)).toEqual([0, 1]);
  expect(await inboxOf(reporter)).toMatchObject([{ text: 'Looking', unread: 0 }]);
  expect(await inboxOf(await setRole(OPERATOR, { email: demoted.email, role: 'tester' }))).toEqual([]);

  const { id } = await addComment(other, number, { body: 'Oops' });
  await deleteComment(other, { number, id });
  expect(hasUnread(reporter, number)).toBe(false);
  await addComment(reporter, number, { body: 'More' });
  expect(unreadCount(other)).toBe(1);
  await editTicket(reporter, number, { private: true });
  expect([unreadCount(other), await inboxOf(other)]).toEqual([0, []]);
});

test('reading is by ticket or all at once, for oneself, and is forgotten after 90 days', async () => {
  const second = await file(reporter);
  await editTickets(staff, { numbers: [number, second], edit: { status: 'confirmed' } });
  await markRead(other, {});
  await markRead(reporter, { numbers: [] });
  await markRead(reporter, { numbers: [number] });
  expect(await inboxOf(reporter, { unread: 'true' })).toMatchObject([{ number: second }]);
  expect(await listInbox(reporter, inboxQuery.parse({ limit: 1, page: 2 }))).toMatchObject({
    total: 2,
    items: [{ number }],
  });
  await markRead(reporter, {}, new Date(Date.now() + 91 * DAY_MS));
  expect(await inboxOf(reporter)).toMatchObject([{ number: second, unread: 0 }]);
  await expect(inboxOf(null)).rejects.toMatchObject({ kind: 'signedOut' });
});

test('a ban can hide all that someone wrote, and lifting it shows just that again', async () => {
  const [spam, hiddenBefore] = [await file(other), await file(other)];
  await editTicket(staff, hiddenBefore, { hidden: true });
  await addComment(other, number, { body: 'Cheap gold' });
  const seen = async () => [(await ticketsByNumber(null, [spam, hiddenBefore])).length, unreadCount(reporter)];

  await banAuthor(staff, other.id, { reason: 'Spam', hideWriting: true });
  expect(await seen()).toEqual([0, 0]);
  await pardonAuthor(staff, other.id);
  expect(await seen()).toEqual([1, 1]);
});

describe('webhooks', () => {
  const queued = async () =>
    (await database().webhookDelivery.findMany({ orderBy: { createdAt: 'asc' } })).map(({ body }) => JSON.parse(body));

  beforeEach(async () => {
    const topics = 'ticket.filed,ticket.changed,ticket.commented';
    const { id } = await database().webhook.create({ data: { url: '', shape: 'json', secret: '', topics } });
    return () => database().webhook.delete({ where: { id } });
  });

  test('tell of public tickets, without earlier texts, private comments or private originals', async () => {
    const secret = await file(other, { title: 'Secret', private: true });
    await addComment(staff, secret, { body: 'Secret' });
    await addComment(staff, number, { body: 'Secret', private: true });
    await editTicket(reporter, number, { title: 'Pegs blink' });
    await addComment(staff, number, { body: 'On it' });
    await editTicket(staff, number, { duplicateOf: secret });
    await file(reporter, { title: 'Wires vanish', body: 'On undo' });

    const messages = await queued();
    expect(messages.map(({ type, text }) => [type, text])).toEqual([
      ['ticket.changed', `Changed by ${reporter.name}\ntitle edited`],
      ['ticket.commented', `${staff.name}: On it`],
      ['ticket.changed', `Changed by ${staff.name}\nstatus: duplicate`],
      ['ticket.filed', `New bug from ${reporter.name}\nOn undo`],
    ]);
    expect(JSON.stringify(messages)).not.toMatch(/Secret|flicker|"duplicateOf":\d/);
  });

  test('are withdrawn with the comment or the ticket that they tell of', async () => {
    const { id } = await addComment(other, number, { body: 'My address' });
    await addComment(other, number, { body: 'Stays' });
    await editComment(other, { number, id }, { private: true });
    expect(await queued()).toMatchObject([{ data: { comment: { body: 'Stays' } } }]);
    await editTicket(staff, number, { hidden: true });
    expect(await queued()).toEqual([]);
  });
});
