import { beforeAll, expect, test } from 'vitest';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { editTicket } from '@/tracker/edit-ticket';
import { fileTicket } from '@/tracker/file-ticket';
import { bug } from '@/tracker/tracker.fixture';
import { chartQuery } from './schemas';
import { readCharts } from './ticket-charts';

useDataFolder();

const NOW = new Date('2026-04-01T12:00Z');
const chart = (query, viewer = null) => readCharts(viewer, chartQuery.parse(query), NOW);
const busy = ({ flow }) => flow.filter(({ opened, closed }) => opened + closed > 0).map(Object.values);

let staff;
beforeAll(async () => {
  staff = await addMember('staff');
  for (const [filed, fields, edited, edit] of [
    ['2024-12-31T12:00Z', { priority: 5 }],
    // Berlin's 29 March has 23 hours.
    ['2026-03-28T23:00Z', { priority: 5 }, '2026-03-29T21:59Z', { status: 'wont_fix' }],
    ['2026-03-29T22:00Z', { priority: 0 }, '2026-03-30T22:00Z', { status: 'fixed' }],
    ['2026-03-27T22:00Z', { priority: 0 }, '2026-03-30T22:00Z', { status: 'fixed' }],
    ['2026-04-01T10:00Z', { type: 'feature' }],
    ['2026-04-01T10:00Z', { private: true }],
    ['2026-04-01T10:00Z', {}, '2026-04-01T11:00Z', { hidden: true }],
  ]) {
    const { number } = await fileTicket(staff, { ...bug, ...fields }, new Date(filed));
    if (edit) await editTicket(staff, number, edit, new Date(edited));
  }
});

test("days are those of the viewer's zone, also where its clocks change", async () => {
  const charts = await chart({ timezone: 'Europe/Berlin' });
  expect(charts.flow).toHaveLength(30);
  expect(busy(charts)).toEqual([
    ['2026-03-27', 1, 0, 2],
    ['2026-03-29', 1, 1, 2],
    ['2026-03-30', 1, 0, 3],
    ['2026-03-31', 0, 2, 1],
    ['2026-04-01', 1, 0, 2],
  ]);
});

test('longer ranges go by weeks from Monday, and by months', async () => {
  expect(busy(await chart({ range: '90d' }))).toEqual([
    ['2026-03-23', 3, 1, 3],
    ['2026-03-30', 1, 2, 2],
  ]);
  expect(busy(await chart({ range: 'all', type: 'bug' }))).toEqual([
    ['2024-12-01', 1, 0, 1],
    ['2026-03-01', 3, 3, 1],
  ]);
});

test('ages count what is open and visible, and times to fix only what was fixed', async () => {
  const { ages, timeToFix } = await chart({});
  expect([ages[0], ages[6]]).toMatchObject([
    { priority: 5, week: 0, older: 1 },
    { priority: null, day: 1 },
  ]);
  expect((await chart({}, staff)).ages[6].day).toBe(2);
  expect(timeToFix).toMatchObject({ fixed: 2, medianDays: 2, p90Days: 2.8 });
  expect(timeToFix.byPriority.map(({ medianDays }) => medianDays)).toEqual([null, null, null, null, null, 2, null]);
});
