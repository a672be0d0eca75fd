import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type BlockList, isIP } from 'node:net';

/**
 * The visitor's address in a forwarding chain whose last entry is the nearest hop. The left end is whatever the
 * visitor chose to send, so the walk starts at the right and stops at the first address that is not our proxy.
 */
export function clientAddress(chain: string, trustedProxies: BlockList): string {
  const hops = chain.split(',').map((hop) => hop.trim());
  const isOurs = (hop: string) => isIP(hop) !== 0 && trustedProxies.check(hop, isIP(hop) === 6 ? 'ipv6' : 'ipv4');
  return hops.findLast((hop) => hop !== '' && !isOurs(hop)) ?? hops.find(Boolean) ?? '';
}

/** The request header in which the web server hands that address to the site. */
export const CLIENT_ADDRESS_HEADER = 'x-backplane-client';

/** Marks a request whose address is settled. Next sends some on to the portal itself, from loopback. */
const SETTLED_HEADER = 'x-backplane-settled';

/** Gives the function that notes each request's address in it, whatever the visitor put there. */
export function addressNoter(trustedProxies: BlockList) {
  const proof = randomUUID();
  return ({ headers, socket }: IncomingMessage): void => {
    if (headers[SETTLED_HEADER] === proof) return;
    const chain = `${headers['x-forwarded-for'] ?? ''},${socket.remoteAddress ?? ''}`;
    headers[CLIENT_ADDRESS_HEADER] = clientAddress(chain, trustedProxies);
    headers[SETTLED_HEADER] = proof;
  };
}
