import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderOfDates, readDate } from './dates';

function instant(text, order = 'day-first') {
  const date = readDate(text, order);
  return date && new Date(date.wallClock - (date.offsetMs ?? 0)).toISOString();
}

test.each([
  '30/Sep/21 17:20',
  '30/Sep/21 5:20 PM',
  '30/sept./21 17:20',
  '30-Sep-21 17:20',
  '30 September 2021, 17:20',
  'Sep 30, 2021 at 5:20pm',
  'September 30th, 2021 5:20 p.m.',
  '2021-09-30 17:20:00',
  '2021-09-30T17:20:00.000Z',
  '2021-09-30T19:20:00+02:00',
  '2021/09/30 17:20',
  '2021-09-30 10:20 PDT',
  '2021-09-30 22:50:00 +0530',
  'Thu, 30 Sep 2021 17:20:00 GMT',
  '2021/09/30 7:20:00 PM GMT+2',
  '30.09.2021 17:20',
  '30/09/2021 17:20',
  '44469.72222222',
  '44469,72222222',
  '1633022400',
  '1633022400000',
  '３０/０９/２０２１ １７:２０',
])('%s is one moment', (text) => expect(instant(text)).toBe('2021-09-30T17:20:00.000Z'));

test.each([
  ['12/Mär/22 12:05 AM', '2022-03-12T00:05:00.000Z'],
  ['12/Dez/99 12:05 PM', '1999-12-12T12:05:00.000Z'],
  ['20240229', '2024-02-29T00:00:00.000Z'],
])('%s is %s', (text, expected) => expect(instant(text)).toBe(expected));

test.each([
  '',
  'soon',
  '2023-02-29',
  '31/31/2020',
  '2021-09-30 25:00',
  '2021-09-30 10:00 XYZ',
  '30/Sep',
  '12',
  '0021-09-30',
])('"%s" is no date', (text) => expect(instant(text)).toBeUndefined());

test('one date can settle the order of all, and dots put the day first', () => {
  expect(orderOfDates(['01/02/2024', '1/31/2024'])).toBe('month-first');
  expect(orderOfDates(['01/02/2024', '31/1/2024'])).toBe('day-first');
  expect(orderOfDates(['03/03/2024', '01.02.2024', '2024-01-02'])).toBe('day-first');
  expect(orderOfDates(['03/03/2024', '01/02/2024'])).toEqual({ unsure: '01/02/2024' });
});

test('any moment reads back as browsers write it, and any text is read without failing', () => {
  const minutes = fc.integer({ min: 0, max: 50_000_000 }).map((minute) => new Date(minute * 60_000));
  const locales = fc.constantFrom(
    ['en-US', 'month-first'],
    ['en-GB', 'day-first'],
    ['de', 'day-first'],
    ['sv', 'day-first'],
  );
  const property = fc.property(minutes, locales, fc.string(), (date, [locale, order], noise) => {
    expect(instant(date.toLocaleString(locale, { timeZone: 'UTC' }), order)).toBe(date.toISOString());
    expect(() => instant(noise)).not.toThrow();
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
