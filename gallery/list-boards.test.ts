import { beforeAll, expect, test } from 'vitest';
import { parseQuery } from '@/platform/lists';
import { addMember } from '@/testing/members';
import { boardQuery } from './board-query';
import { editBoard } from './edit-board';
import { filesOf, saveOf, upload, useGallery } from './gallery.fixture';
import { listBoards, popularTags } from './list-boards';
import { getBoard } from './read-boards';
import { countReportedBoards, dismissReports, listQueue, reportBoard } from './reports';
import { restoreBoard, takeDownBoard } from './take-down';
import { uploadVersion } from './upload-board';

useGallery();

let owner;
let staff;
let counter;

async function titles(search, viewer = null) {
  const { items } = await listBoards(viewer, parseQuery(boardQuery, new URLSearchParams(search)));
  return items.map(({ title }) => title);
}

beforeAll(async () => {
  [owner, staff] = [await addMember('tester'), await addMember('staff')];
  const share = (example, title, tags, visibility, description = '') =>
    upload(owner, { a: saveOf(example) }, { title, tags, visibility, description });
  counter = await share('counter', 'Zähler', '#Clock, 7 Segment', 'public', 'Counts 100% of ticks');
  await share('adder', 'adder', ['maths', 'clock', 'MATHS'], 'public', 'Uses carry_in');
  await share('music-box', 'Music', 'clock, hidden', 'unlisted');
});

test.each([
  ['', ['adder', 'Zähler']],
  ['q=ZAHL', ['Zähler']],
  ['q=ticks segment', ['Zähler']],
  ['q=ticks maths', []],
  ['q=%25', ['Zähler']],
  ['q=_', ['adder']],
  ['q=music', []],
  ['tag=Clock&tag=maths', ['adder']],
  ['tag=cloc', []],
  ['sort=title&q=&tag=', ['adder', 'Zähler']],
  ['sort=largest', ['Zähler', 'adder']],
  ['sort=smallest&limit=1&page=2', ['Zähler']],
  ['mine=true&tag=clock', ['Music', 'adder', 'Zähler']],
])('?%s lists %j', async (search, expected) => {
  expect(await titles(search, owner)).toEqual(expected);
});

test('tags are counted over the gallery alone, and follow edits', async () => {
  const counts = async () => (await popularTags()).map(({ name, boards }) => `${name} ${boards}`);
  expect(await counts()).toEqual(['clock 2', '7 segment 1', 'maths 1']);
  await editBoard(owner, counter.id, { tags: ['digits'] });
  expect(await counts()).toEqual(['clock 1', 'digits 1', 'maths 1']);
  expect([await titles('q=segment'), await titles('q=digits ticks')]).toEqual([[], ['Zähler']]);
});

test("a take-down closes the reports and outlasts the owner's edits and versions, until staff restore it", async () => {
  const [reporter, { id }] = [await addMember('tester'), counter];
  await reportBoard(reporter, id, { reason: 'Dull' });
  await dismissReports(staff, id);
  expect(await countReportedBoards(staff)).toBe(0);
  await reportBoard(reporter, id, { reason: 'Rude' });
  await reportBoard(reporter, id, { reason: 'Very rude' });
  expect(await listQueue(staff, { state: 'reported', page: 1, limit: 9 })).toMatchObject({
    total: 1,
    items: [{ id, reports: [{ reason: 'Very rude', reporter: reporter.name }] }],
  });

  await expect(takeDownBoard(staff, id, { reason: ' ' })).rejects.toThrow(/reason/);
  await takeDownBoard(staff, id, { reason: 'Its labels are rude.' });
  expect(await countReportedBoards(staff)).toBe(0);
  await expect(editBoard(owner, id, { takenDownAt: null })).rejects.toThrow(/not known/);
  await editBoard(owner, id, { visibility: 'private' });
  await editBoard(owner, id, { visibility: 'public' });
  const mended = await uploadVersion(owner, id, async () => ({ file: filesOf({ a: saveOf('adder') }) }));
  expect(mended.takedown.reason).toBe('Its labels are rude.');
  await expect(getBoard(reporter, id)).rejects.toMatchObject({ kind: 'notFound' });
  expect(await titles('')).toEqual(['adder']);

  await restoreBoard(staff, id);
  expect(await titles('sort=updated')).toEqual(['Zähler', 'adder']);
});
