import { expect, test } from 'vitest';
import { setSiteAccess } from '@/accounts/site-access';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from './add-comment';
import { editComment } from './edit-comment';
import { editTicket } from './edit-ticket';
import { fileTicket } from './file-ticket';
import { suggestPeople } from './people';
import { watchTickets } from './pulses';
import { readThread } from './read-ticket';
import { bug, kindOf } from './tracker.fixture';
import { commentsVisibleTo, commentVisibleSql, maySee, maySeeComment, visibleSql, visibleTo } from './visibility';
import { setVote } from './votes';

useDataFolder();

const [ada, ben, cy, staff] = await Promise.all(['tester', 'tester', 'tester', 'staff'].map(addMember));
const file = async (member, more = {}) => (await fileTicket(member, { ...bug, ...more })).number;

test('the filter, the SQL and the predicate agree, and say what the rule is', async () => {
  for (const isPrivate of [false, true]) {
    for (const hidden of [false, true]) {
      const number = await file(ada, { private: isPrivate });
      const { id } = await addComment(ada, number, { body: 'More', private: isPrivate });
      await editComment(staff, { number, id }, { hidden });
      await editTicket(staff, number, { hidden, assigneeId: ben.id });
    }
  }
  const [tickets, comments] = [await database().ticket.findMany(), await database().comment.findMany()];
  const keys = (rows) => rows.map((row) => Number(row.number ?? row.id)).sort();
  for (const [tracker, viewer, seenTickets, seenComments] of [
    ['members', null, [], []],
    ['members', cy, [1], [1]],
    ['public', null, [1], [1]],
    ['public', cy, [1], [1]],
    ['public', ben, [1, 3], [1]],
    ['public', ada, [1, 3], [1, 3]],
    ['public', staff, [1, 2, 3, 4], [1, 2, 3, 4]],
  ]) {
    await setSiteAccess(OPERATOR, { tracker });
    for (const rows of [
      await database().ticket.findMany({ where: { AND: [visibleTo(viewer)] } }),
      await database().$queryRaw`SELECT number FROM Ticket t WHERE ${visibleSql(viewer)}`,
      tickets.filter((ticket) => maySee(viewer, ticket)),
    ])
      expect(keys(rows)).toEqual(seenTickets);
    for (const rows of [
      await database().comment.findMany({ where: { AND: [commentsVisibleTo(viewer)] } }),
      await database().$queryRaw`SELECT id FROM Comment c WHERE ${commentVisibleSql(viewer)}`,
      comments.filter((comment) => maySeeComment(viewer, comment)),
    ])
      expect(keys(rows)).toEqual(seenComments);
  }
});

test('what is private leaves no trace on a public ticket', async () => {
  const [number, other] = [await file(ada), await file(ada)];
  const before = await readThread(cy, number, { withTexts: true });
  await file(ben, { body: `Like #${number}`, private: true });
  await addComment(staff, other, { body: `See #${number}`, private: true });
  const { id } = await addComment(ben, number, { body: 'Secret', private: true });
  await editComment(ben, { number, id }, { body: 'More secret' });
  expect(await readThread(cy, number, { withTexts: true })).toEqual(before);
  expect((await readThread(staff, number)).references).toHaveLength(2);
  expect(await kindOf(editComment(cy, { number, id }, { private: false }))).toBe('notFound');
  expect(await kindOf(editComment(staff, { number, id }, { private: false }))).toBe('forbidden');
});

test('what an edit changed is shown to the author of that text and to staff', async () => {
  const number = await file(ada);
  await editTicket(ada, number, { body: 'New' });
  const { id } = await addComment(ben, number, { body: 'Old remark' });
  await editComment(ben, { number, id }, { body: 'New remark' });
  await editTicket(staff, number, { hidden: true });
  await editTicket(staff, number, { hidden: false });
  const earlier = async (viewer) =>
    (await readThread(viewer, number, { withTexts: true })).changes.map((one) => one.before);
  expect(await earlier(null)).toEqual([null, null]);
  expect(await earlier(ada)).toEqual([bug.body, null]);
  expect(await earlier(ben)).toEqual([null, 'Old remark']);
  expect(await earlier(staff)).toEqual([bug.body, 'Old remark', 'false', 'true']);
});

test('live updates name only what changed for the viewer', async () => {
  const [noted, withdrawn, open, secret] = [
    await file(ada),
    await file(ada),
    await file(ada),
    await file(ada, { private: true }),
  ];
  await database().ticketPulse.deleteMany();
  await addComment(staff, noted, { body: `Note on #${withdrawn}`, private: true });
  await editTicket(ada, withdrawn, { private: true });
  await setVote(ben, open, true);
  await addComment(ada, secret, { body: 'More' });
  const told = async (viewer) =>
    (await watchTickets(viewer, 0, new AbortController().signal).next()).value.sort((a, b) => a - b);
  expect(await told(null)).toEqual([withdrawn, open]);
  expect(await told(ada)).toEqual([withdrawn, open, secret]);
  expect(await told(staff)).toEqual([noted, withdrawn, open, secret]);
});

test('suggestions give names without addresses, and testers only those who are known in public', async () => {
  const silent = await addMember('tester');
  expect(suggestPeople(ben, silent.name)).toEqual([]);
  expect(suggestPeople(staff, silent.name)).toEqual([{ id: silent.id, name: silent.name, mention: `@${silent.name}` }]);
  expect(suggestPeople(ben, 'STAFF')).toMatchObject([{ id: staff.id }]);
  expect(suggestPeople(staff, 'example.com')).toEqual([]);
  expect(() => suggestPeople(null, '')).toThrow('Sign in');
});
