import { expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { addComment } from '@/tracker/add-comment';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { bug, kindOf } from '@/tracker/tracker.fixture';
import { setVote } from '@/tracker/votes';
import { readPreview } from './preview';
import { listQueue } from './queue';
import { queueQuery } from './schemas';

useDataFolder();

const [ada, ben, staff] = await Promise.all(['tester', 'tester', 'staff'].map(addMember));
const crash = (method) => `NullReferenceException: none\n  at LogicWorld.Grabbing.${method} () [0x00012] in <0>:0`;

async function file(title, edit = {}, more = {}) {
  const { number } = await fileTicket(ada, { ...bug, title, ...more });
  await editTicket(staff, number, edit);
  return number;
}
const queue = (query) => listQueue(staff, queueQuery.parse(query));
const lines = async (query) =>
  (await queue(query)).items.map(({ title, score, reasons }) => `${title} ${score} ${reasons}`.trim());

test('the queue holds what waits for a decision, by priority, votes and crashes and then by age', async () => {
  await file('rank older');
  await file('rank newer');
  await file('rank trivial', { priority: 0 });
  await file('rank critical', { priority: 5 });
  await file('rank unrated', { status: 'confirmed' });
  await file('rank accepted', { status: 'confirmed', priority: 2 });
  await file('rank asked', { status: 'needs_info' });
  await file('rank declined', { status: 'wont_fix' });
  await setVote(ben, await file('rank voted'), true);
  await file('rank crashing', {}, { body: crash('Drop') });

  const all = [
    'rank critical 50 new',
    'rank crashing 33 new',
    'rank voted 30 new',
    'rank older 25 new',
    'rank newer 25 new',
    'rank unrated 25 unprioritised',
    'rank trivial 0 new',
  ];
  expect(await lines({ q: 'rank' })).toEqual(all);
  for (const page of [1, 2, 3, 4, 5]) {
    expect(await lines({ q: 'rank', limit: 2, page })).toEqual(all.slice(2 * page - 2, 2 * page));
  }
  expect((await queue({ q: 'rank', limit: 1 })).total).toBe(7);
  expect(await lines({ q: 'rank', queue: 'fix' })).toEqual(['rank unrated 25 unprioritised', 'rank accepted 20']);
  expect(await lines({ q: 'rank has:priority sort:priority-asc' })).toEqual([all[6], all[0]]);
});

test("a reporter's answer brings a ticket back, and staff reopening it is no answer", async () => {
  const number = await file('question', { status: 'needs_info' });
  expect(await lines({ q: 'question' })).toEqual([]);
  await addComment(ada, number, { body: 'On Linux.' });
  expect(await lines({ q: 'question' })).toEqual(['question 40 answered']);
  for (const status of ['needs_info', 'new']) await editTicket(staff, number, { status });
  expect(await lines({ q: 'question' })).toEqual(['question 25 new']);
});

test('a crash that returns stays in the queue until someone has it in hand or its fix is moved', async () => {
  const fixed = { status: 'fixed', fixedVersion: '0.92', priority: 1 };
  const first = await file('relapse first', fixed, { body: crash('Undo'), affectedVersions: ['0.91'] });
  expect(await lines({ q: 'relapse' })).toEqual([]);
  const again = await file('relapse again', {}, { body: crash('Undo'), affectedVersions: ['0.93'] });
  expect(await lines({ q: 'relapse' })).toEqual(['relapse again 78 regression,new']);
  expect((await readPreview(staff, again)).similar[0].number).toBe(first);
  await editTicket(staff, again, { duplicateOf: first });
  expect(await lines({ q: 'relapse' })).toEqual(['relapse first 63 regression']);
  await editTicket(staff, first, { fixedVersion: '0.94' });
  expect(await lines({ q: 'relapse' })).toEqual([]);
});

test('a preview has the latest comments and the likely duplicates, and only staff read either', async () => {
  const original = await file('Buzzer hums forever');
  await file('Buzzer hums on', { duplicateOf: original });
  const number = await file('Buzzer hums after loading');
  for (let count = 1; count <= 7; count++) await addComment(ben, number, { body: `Reply ${count}` });
  const { comments, earlierComments, similar } = await readPreview(staff, number);
  expect([comments[0].body, earlierComments, similar[0].number]).toEqual(['Reply 3', 2, original]);
  expect(similar.map(({ title }) => title)).not.toContain('Buzzer hums on');

  for (const [viewer, kind] of [
    [null, 'signedOut'],
    [ada, 'forbidden'],
  ]) {
    expect(await kindOf(readPreview(viewer, number))).toBe(kind);
    expect(await kindOf(listQueue(viewer, queueQuery.parse({})))).toBe(kind);
  }
});
