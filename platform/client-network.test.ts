import { BlockList } from 'node:net';
import { expect, test } from 'vitest';
import { addressNoter, CLIENT_ADDRESS_HEADER } from './client-address';
import { networkOf } from './client-network';

const proxies = new BlockList();
proxies.addSubnet('172.18.0.0', 16);
const note = addressNoter(proxies);

function counted(remoteAddress: string, headers = {}) {
  note({ headers, socket: { remoteAddress } });
  return networkOf(new Headers(headers));
}
const behindProxy = (chain: string) => counted('::ffff:172.18.0.2', { 'x-forwarded-for': chain });

test.each([
  ['2001:db8:1:2::1', '2001:DB8:1:2:ffff:ffff:ffff:ffff'],
  ['2001:db8::1', '[2001:db8:0:0:9::]:443'],
  ['192.0.2.1', '::ffff:192.0.2.1'],
  ['192.0.2.1', '192.0.2.1:50123'],
  ['192.0.2.1', '198.51.100.9, 192.0.2.1, 172.18.0.7'],
  ['nonsense', 'x'.repeat(9000)],
])('%s counts as one caller with its other spelling', (one, other) => {
  expect(behindProxy(other)).toBe(behindProxy(one));
});

test('other networks count apart', () => {
  const addresses = ['2001:db8:1:2::1', '2001:db8:1:3::1', '::ffff:192.0.2.1', '::ffff:192.0.2.2'];
  expect(new Set(addresses.map(behindProxy)).size).toBe(4);
});

test('a visitor cannot choose their address, and keeps it when the portal passes the request to itself', () => {
  const headers = { 'x-forwarded-for': '192.0.2.9', [CLIENT_ADDRESS_HEADER]: '192.0.2.9', 'x-backplane-settled': '1' };
  expect(counted('192.0.2.1', headers)).toBe('192.0.2.1');
  expect(counted('127.0.0.1', headers)).toBe('192.0.2.1');
});
