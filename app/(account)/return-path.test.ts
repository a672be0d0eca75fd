import { expect, test } from 'vitest';
import { returnPath } from './return-path';

test('a page of ours is returned to', () => {
  expect(returnPath('/tickets?status=open')).toBe('/tickets?status=open');
});

test.each([
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/.//example.com',
  '/\t/example.com',
  'javascript:alert(1)',
  undefined,
  ['/a'],
])('%j leads home instead', (asked) => {
  expect(returnPath(asked)).toBe('/');
});
