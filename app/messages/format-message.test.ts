import { expect, test } from 'vitest';
import formatMessage from './format-message';

const format = (message, values, timeZone = 'UTC') => formatMessage('key', message, values, { locale: 'en', timeZone });

test('a kept message gives each viewer the day of their own time zone', () => {
  const at = new Date('2026-03-01T23:30:00Z');
  const days = ['UTC', 'Asia/Tokyo', 'UTC'].map((zone) => format('On {at, date, medium}', { at }, zone));
  expect(days).toEqual(['On Mar 1, 2026', 'On Mar 2, 2026', 'On Mar 1, 2026']);
});

test('plurals, numbers, tags and quoted braces are formatted', () => {
  const votes = '{count, plural, one {# vote} other {# votes}}';
  expect([1, 1200].map((count) => format(votes, { count }))).toEqual(['1 vote', '1,200 votes']);
  expect(format('<b>Loud</b>', { b: ([text]) => text.toUpperCase() })).toBe('LOUD');
  expect(format("'{'it''s'}'", undefined)).toBe("{it's}");
});
