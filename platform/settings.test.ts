import { afterEach, expect, test, vi } from 'vitest';
import { clientAddress } from './client-address';
import { settings } from './settings';

afterEach(() => vi.unstubAllEnvs());

function set(variables) {
  for (const [name, value] of Object.entries({ PORT: '', BACKPLANE_HOST: '', BACKPLANE_URL: '', ...variables }))
    vi.stubEnv(name, value);
}

test.each([
  [{}, 'http://127.0.0.1:3000'],
  [{ BACKPLANE_HOST: '0.0.0.0', PORT: '80' }, 'http://localhost'],
  [{ BACKPLANE_HOST: '::1' }, 'http://[::1]:3000'],
  [{ BACKPLANE_URL: 'https://Portal.Example.com/' }, 'https://portal.example.com'],
])('the origin of %o', (variables, origin) => {
  set(variables);
  expect(settings.origin).toBe(origin);
});

test.each([
  ['PORT', 'http', 'port'],
  ['BACKPLANE_URL', 'portal.example.com', 'origin'],
  ['BACKPLANE_URL', 'https://example.com/portal', 'origin'],
  ['BACKPLANE_TRUSTED_PROXIES', '172.18.0.0/99', 'trustedProxies'],
  ['BACKPLANE_TRUSTED_PROXIES', 'traefik', 'trustedProxies'],
])('%s=%s is refused by name', (name, value, setting) => {
  set({ [name]: value });
  expect(() => settings[setting]).toThrow(`${name} must be`);
});

test.each([
  ['', '198.51.100.1, 203.0.113.7', '203.0.113.7'],
  ['203.0.113.0/24', 'forged,198.51.100.1, 203.0.113.7', '198.51.100.1'],
  ['203.0.113.7', '2001:db8::7,::ffff:203.0.113.7', '2001:db8::7'],
  ['203.0.113.7', ',203.0.113.7', '203.0.113.7'],
])('trusting "%s", the client of "%s"', (proxies, chain, client) => {
  set({ BACKPLANE_TRUSTED_PROXIES: proxies });
  expect(clientAddress(chain, settings.trustedProxies)).toBe(client);
});

// Node 20's URL.canParse starts to refuse such a host once its caller has been optimised.
test('an origin with an umlaut is read, however often', () => {
  set({ BACKPLANE_URL: 'https://bücher.example' });
  const origins = new Set(Array.from({ length: 30_000 }, () => settings.origin));
  expect([...origins]).toEqual(['https://xn--bcher-kva.example']);
});
