import { expect, test } from 'vitest';
import { startOfDay } from './days';

test.each([
  ['2026-03-29', 'Europe/Berlin', 0, '2026-03-28T23:00:00.000Z'],
  ['2026-03-29', 'Europe/Berlin', 1, '2026-03-29T22:00:00.000Z'],
  ['2026-12-31', 'Asia/Kathmandu', 1, '2026-12-31T18:15:00.000Z'],
  // The clocks skip this midnight, and show the next one twice.
  ['2026-03-08', 'America/Havana', 0, '2026-03-08T05:00:00.000Z'],
  ['2026-11-01', 'America/Havana', 0, '2026-11-01T04:00:00.000Z'],
])('%s in %s, %i days later, begins at %s', (day, zone, daysLater, instant) => {
  expect(startOfDay(day, zone, daysLater).toISOString()).toBe(instant);
});
