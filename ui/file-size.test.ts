import { expect, test } from 'vitest';
import { fileSize } from './file-size';

test.each([
  ['en', 0, '0 kB'],
  ['en', 20, '0.1 kB'],
  ['en', 100 * 2 ** 20, '100 MB'],
  ['de', 1.5 * 2 ** 30, '1,5 GB'],
  ['de', 2 ** 51, '2.048 TB'],
])('in %s, %d bytes are %s', (locale, bytes, text) => {
  expect(fileSize(locale, bytes).replace(/\s/, ' ')).toBe(text);
});
