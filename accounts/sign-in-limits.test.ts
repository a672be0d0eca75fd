import { APIError } from 'better-auth/api';
import { expect, test } from 'vitest';
import { CLIENT_ADDRESS_HEADER } from '@/platform/client-address';
import { tryPassword } from './sessions';

test.each([
  [100, '192.0.2.1', () => Promise.reject(new APIError('UNAUTHORIZED'))],
  [500, '192.0.2.2', async () => {}],
])('a network has %i tries, over all accounts', async (most, address, check) => {
  const attempt = (account, from = address) =>
    tryPassword(new Headers({ [CLIENT_ADDRESS_HEADER]: from }), `${account}`, check).catch((error) => error);
  for (let account = 0; account < most; account++) expect((await attempt(account))?.kind).not.toBe('tooOften');
  expect((await attempt(most)).message).toContain(`${most} in 10 minutes`);
  expect((await attempt(most, '192.0.2.3'))?.kind).not.toBe('tooOften');
});
