import { expect, test } from 'vitest';
import { addPerson } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from './add-comment';
import { deleteComment, editComment } from './edit-comment';
import { editTicket, editTickets } from './edit-ticket';
import { fileTicket } from './file-ticket';
import { readThread, readTicket } from './read-ticket';
import { linksIn } from './text-links';
import { bug, followersOf, idsOf, kindOf } from './tracker.fixture';
import { meToo, setFollowing, setVote } from './votes';

useDataFolder();

const [ada, ben, cy, staff] = await Promise.all(['tester', 'tester', 'tester', 'staff'].map(addMember));
const file = async (member, more = {}) => (await fileTicket(member, { ...bug, ...more })).number;

test('closing sets a time that stays until the ticket is reopened', async () => {
  const number = await file(ada);
  const closing = async (status, at) => (await editTicket(staff, number, { status }, new Date(at))).closedAt;
  expect([await closing('fixed', 1000), await closing('wont_fix', 2000), await closing('new', 3000)]).toEqual([
    new Date(1000),
    new Date(1000),
    null,
  ]);
});

test("only the reporter's reply reopens a ticket that needs info", async () => {
  const number = await file(ada);
  await editTicket(staff, number, { status: 'needs_info' });
  for (const [member, status] of [
    [staff, 'needs_info'],
    [ben, 'needs_info'],
    [ada, 'new'],
  ]) {
    await addComment(member, number, { body: 'Hm' });
    expect((await readTicket(null, number)).status).toBe(status);
  }
});

test.each([{ labels: ['ui'] }, { assigneeId: staff.id }, { fixedVersion: '0.93' }, { locked: true }, { hidden: true }])(
  'only staff set %j',
  async (edit) => {
    const number = await file(ada);
    expect(await kindOf(editTicket(ada, number, edit))).toBe('forbidden');
    expect(await editTicket(staff, number, edit)).toMatchObject(edit);
  },
);

test('edits of different fields from one revision both hold', async () => {
  const number = await file(ada);
  await editTicket(ada, number, { title: 'Mine', revision: 0 });
  expect(await editTicket(staff, number, { body: 'Theirs', revision: 0 })).toMatchObject({
    title: 'Mine',
    body: 'Theirs',
  });
  expect(await kindOf(editTicket(staff, number, { title: 'Late', revision: 0 }))).toBe('conflict');
  expect(await kindOf(editTicket(staff, number, { title: 'Early', revision: 9 }))).toBe('conflict');
});

test('a vote counts once, and "me too" adds following and a version', async () => {
  const number = await file(ada, { affectedVersions: ['0.100'] });
  await Promise.all([setVote(ben, number, true), setVote(ben, number, true)]);
  expect(await meToo(cy, number, { version: '0.92' })).toEqual({ votes: 2, voted: true, following: true });
  await setVote(ben, number, false);
  expect(await setVote(ben, number, false)).toEqual({ votes: 1, voted: false, following: false });
  expect((await readTicket(null, number)).affectedVersions).toEqual(['0.92', '0.100']);
});

test('reporter, commenters, assignee and the mentioned follow, until they choose not to', async () => {
  const spaced = await addPerson(OPERATOR, { email: 'dee@example.com', name: 'Dee Dee', role: 'tester' });
  const number = await file(ada, { body: `Ask @${ben.name.toUpperCase()}, or @"Dee Dee".` });
  await addComment(cy, number, { body: 'Hm' });
  await editTicket(staff, number, { assigneeId: staff.id });
  expect(await followersOf(number)).toEqual(idsOf(ada, ben, cy, staff, spaced));

  await setFollowing(ben, number, false);
  await addComment(ben, number, { body: 'Leave me out' });
  await addComment(ada, number, { body: `@${ben.name}` });
  await editTicket(staff, await file(ben), { duplicateOf: number });
  expect(await followersOf(number)).not.toContain(ben.id);
  expect((await setFollowing(ben, number, true)).following).toBe(true);
  expect(await followersOf(await file(ada, { body: `@${ben.name}`, private: true }))).toEqual(idsOf(ada));
});

test.each([
  ['#1 starts it, (#23), and **#4**.', [1, 23, 4], []],
  ['`#123456` and\n```\n#5 @ada\n```\n\n    #6', [], []],
  ['C#7 #12ab &#35;1 \\#2 #007 https://example.com/#8 [#9](/x) a@example.com', [], []],
  ['见#3 @ada. @Zoë_1, @"A B"', [3], ['ada', 'Zoë_1', 'A B']],
])('links in %j', (text, numbers, names) => {
  expect(linksIn(text)).toEqual({ numbers, names });
});

test('a reference is made once, and goes with its text', async () => {
  const [target, number] = [await file(ada), await file(ada)];
  const { id } = await addComment(ben, number, { body: `#${target} #${target} #${number} #99999` });
  const references = async (of = target) => (await readThread(null, of)).references;
  const made = await references();
  expect([made, await references(number)]).toMatchObject([[{ number, kind: 'mention' }], []]);
  await editComment(ben, { number, id }, { body: `Still #${target}` });
  expect(await references()).toEqual(made);
  await editComment(ben, { number, id }, { body: 'Not that' });
  expect(await references()).toEqual([]);
});

test('a comment is edited and deleted by its author, and hidden by staff', async () => {
  const number = await file(ada);
  const address = { number, id: (await addComment(ben, number, { body: 'One' })).id };
  for (const member of [ada, staff]) {
    expect(await kindOf(editComment(member, address, { body: 'Forged' }))).toBe('forbidden');
    expect(await kindOf(deleteComment(member, address))).toBe('forbidden');
  }
  expect(await kindOf(editComment(ben, address, { hidden: true }))).toBe('forbidden');
  expect(await editComment(ben, address, { body: 'Two', revision: 0 })).toMatchObject({ body: 'Two', revision: 1 });
  expect(await kindOf(editComment(ben, address, { body: 'Three', revision: 0 }))).toBe('conflict');
  await editComment(staff, address, { hidden: true });
  expect(await readThread(ben, number)).toMatchObject({ comments: [], changes: [] });
  await editComment(staff, address, { hidden: false });
  await deleteComment(ben, address);
  expect(await readThread(staff, number)).toMatchObject({ comments: [], changes: [] });
});

test('on a locked ticket a tester can only follow, and withdraw what they wrote', async () => {
  const number = await file(ada);
  const address = { number, id: (await addComment(ada, number, { body: 'One' })).id };
  await editTicket(staff, number, { locked: true });
  const refused = [
    addComment(ada, number, { body: 'Two' }),
    editTicket(ada, number, { title: 'New' }),
    editComment(ada, address, { body: 'Two' }),
    setVote(ben, number, true),
    meToo(ben, number),
  ];
  expect(new Set(await Promise.all(refused.map(kindOf)))).toEqual(new Set(['forbidden']));
  const allowed = [
    setFollowing(ben, number, true),
    deleteComment(ada, address),
    addComment(staff, number, { body: 'Done' }),
  ];
  expect(new Set(await Promise.all(allowed.map(kindOf)))).toEqual(new Set(['allowed']));
  expect((await editTicket(ada, number, { private: true })).private).toBe(true);
});

test('a bulk edit changes all of its tickets or none', async () => {
  const numbers = [await file(ada), await file(ben)];
  await editTicket(staff, numbers[0], { labels: ['old', 'ui'] });
  const edit = { priority: 4, addLabels: ['sim'], removeLabels: ['old'] };
  expect(await kindOf(editTickets(ada, { numbers, edit }))).toBe('forbidden');
  await expect(editTickets(staff, { numbers: [...numbers, 99_999], edit })).rejects.toThrow('no ticket #99999');
  expect((await readTicket(null, numbers[0])).priority).toBeNull();
  expect(await editTickets(staff, { numbers, edit })).toMatchObject([
    { priority: 4, labels: ['sim', 'ui'] },
    { priority: 4, labels: ['sim'] },
  ]);
});

test('every text is scrubbed before it is stored, in the history too', async () => {
  const path = (place) => `${place} C:\\Users\\jsmith\\AppData\\Player.log`;
  const number = await file(ada, { title: path('Title'), body: path('Body') });
  await editTicket(ada, number, { title: path('Retitled'), body: path('Edited') });
  const { id } = await addComment(ada, number, { body: path('Comment') });
  await editComment(ada, { number, id }, { body: path('Reworded') });
  const stored = JSON.stringify(await readThread(staff, number, { withTexts: true }));
  expect(stored).toContain('Reworded');
  expect(stored).not.toContain('jsmith');
});
