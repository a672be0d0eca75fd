import { expect, test } from 'vitest';
import { isFromOwnPage } from './own-origin';

test.each([
  ['https://beta.example', 'beta.example', true],
  ['https://beta.example', 'beta.example, inner.example', true],
  ['https://inner.example', 'beta.example, inner.example', false],
  ['http://portal:3000', undefined, true],
  ['http://portal:3000', 'beta.example', false],
  ['null', undefined, false],
])('a write from %s, forwarded for %s', (origin, forwarded, isOwn) => {
  const headers = { origin, host: 'portal:3000', 'x-forwarded-host': forwarded };
  expect(isFromOwnPage((name) => headers[name])).toBe(isOwn);
});
