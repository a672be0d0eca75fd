import { expect, test } from 'vitest';
import { Chance } from '@/demo/traffic/chance';
import { detectSpikes, seriesOf } from './detect-spikes';

const DAY = 96;
const wave = (slot, peakHour = 14) => 1 + 0.6 * Math.cos((2 * Math.PI * (slot / 4 - peakHour)) / 24);
const isWeekend = (slot) => Math.floor(slot / DAY) % 7 > 4;
const during = (slot, from, length) => slot >= from && slot < from + length;

/** Spikes as [from, to], where `visitsAt` gives a slot's mean visits, of ten requests each, or NaN for a gap. */
function spikesIn(days, visitsAt, seed = 1) {
  const chance = new Chance(seed);
  const slots = new Map();
  let [day, hour] = [1, 1];
  for (let slot = 0; slot < days * DAY; slot++) {
    if (slot % DAY === 0) day = chance.logNormal(1, 0.2);
    if (slot % 4 === 0) hour = chance.logNormal(1, 0.2);
    const mean = visitsAt(slot) * day * hour;
    let visits = mean > 50 ? mean + chance.gaussian() * Math.sqrt(mean) : 0;
    if (mean <= 50) for (let trial = 0; trial < 200; trial++) visits += Number(chance.happens(mean / 200));
    if (visits > 0) slots.set(slot, Math.round(visits * 10));
  }
  const { firstSlot, counts } = seriesOf(slots);
  return detectSpikes(counts).map(({ from, to }) => [firstSlot + from, firstSlot + to]);
}

const RHYTHMS = {
  'a daily wave': (slot) => 200 * wave(slot),
  'a wave on the other side of the world': (slot) => 200 * wave(slot, 2.5),
  'a tiny site': (slot) => 0.2 * wave(slot),
  'a huge site': (slot) => 50_000 * wave(slot),
  'a game, played at weekends': (slot) => 200 * wave(slot) * (isWeekend(slot) ? 4 : 1),
  'office hours that move with daylight saving': (slot) =>
    !isWeekend(slot) && during(slot % DAY, slot < 20 * DAY ? 36 : 32, 32) ? 300 : 5,
  'a nightly job': (slot) => (slot % DAY === 12 ? 5000 : 100),
  'a weekly newsletter': (slot) => 200 * wave(slot) * (during(slot % (7 * DAY), DAY + 40, 6) ? 8 : 1),
  'growth of 5% a day': (slot) => 50 * wave(slot) * 1.05 ** (slot / DAY),
  'a gap of nine days': (slot) => (during(slot, 11 * DAY + 30, 9 * DAY) ? Number.NaN : 200 * wave(slot)),
};

test.each(Object.entries(RHYTHMS))('%s is no spike, and does not hide one', (_, usual) => {
  expect(spikesIn(35, usual)).toEqual([]);
  const from = 24 * DAY + 48;
  const found = spikesIn(35, (slot) => (during(slot, from, 8) ? Math.max(10, usual(slot) * 10) : usual(slot)));
  expect(found).toEqual([[from, expect.closeTo(from + 8, -1)]]);
});

test("a quiet Sunday that reaches a weekday's level is a spike", () => {
  const from = 27 * DAY + 40;
  const visitsAt = (slot) => (isWeekend(slot) && !during(slot, from, 12) ? 20 : 300);
  expect(spikesIn(28, visitsAt)).toContainEqual([from, from + 12]);
});

test.each([0, 1, 2])('three days are enough to find a spike on day %i', (day) => {
  const from = day * DAY + 60;
  expect(spikesIn(3, (slot) => 200 * wave(slot) * (during(slot, from, 8) ? 10 : 1))).toEqual([[from, from + 8]]);
});

test('a burst of a quarter of an hour and a surge of two days are each one spike', () => {
  const visitsAt = (slot) => 200 * wave(slot) * (slot === 10 * DAY + 5 ? 7 : during(slot, 20 * DAY, 2 * DAY) ? 8 : 1);
  expect(spikesIn(30, visitsAt)).toEqual([
    [10 * DAY + 5, 10 * DAY + 6],
    [20 * DAY, 22 * DAY],
  ]);
});

test('nothing is found without a day to compare with', () => {
  expect(spikesIn(0, () => 1)).toEqual([]);
  expect(spikesIn(0.9, (slot) => (slot === 50 ? 900 : 20))).toEqual([]);
});

test('ten months of a few visits an hour raise no false alarm', () => {
  const alarms = Array.from({ length: 10 }, (_, seed) =>
    spikesIn(30, (slot) => 0.1 * (seed + 1) * wave(slot), seed + 1),
  );
  expect(alarms.flat()).toEqual([]);
});

test('thirty ordinary months raise at most one false alarm each, and few in all', () => {
  const usual = (slot) => 200 * wave(slot) * (isWeekend(slot) ? 0.7 : 1);
  const alarms = Array.from({ length: 30 }, (_, seed) => spikesIn(30, usual, seed + 1).length);
  expect(Math.max(...alarms)).toBeLessThanOrEqual(1);
  expect(alarms.filter(Boolean).length).toBeLessThanOrEqual(5);
});
