import { expect, test } from 'vitest';
import { movedRange } from './neighbouring-ranges';

const day = { preset: null, timezone: 'Europe/Berlin', firstDay: '2027-03-28', lastDay: '2027-03-28' };

test('a day of 23 hours has whole days as its neighbours', () => {
  const range = { ...day, from: '2027-03-27T23:00:00.000Z', to: '2027-03-28T22:00:00.000Z' };
  expect(movedRange(range, 1, 1)).toEqual({ from: '2027-03-29', through: '2027-03-29' });
  expect(movedRange(range, -1, 1)).toEqual({ from: '2027-03-27', through: '2027-03-29' });
});

test('a part of a day moves by its length', () => {
  const range = { ...day, from: '2027-03-28T10:00:00.000Z', to: '2027-03-28T10:30:00.000Z' };
  expect(movedRange(range, -1, -1)).toEqual({ from: '2027-03-28T09:30:00.000Z', to: range.from });
});
