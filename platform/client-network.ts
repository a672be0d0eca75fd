import ipaddr from 'ipaddr.js';
import { CLIENT_ADDRESS_HEADER } from './client-address';

/** Some proxies forward the visitor's port as well, which is new with each connection. */
const WITH_PORT = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What limits count a caller by: an IPv4 address, or the /64 of an IPv6 one, all of which one subscriber may use. */
export function networkOf(headers: Headers): string {
  const given = (headers.get(CLIENT_ADDRESS_HEADER) ?? '').replace(WITH_PORT, '$1$2');
  if (!ipaddr.isValid(given)) return 'unknown';
  const address = ipaddr.process(given);
  return address instanceof ipaddr.IPv6 ? `${address.parts.slice(0, 4).join(':')}/64` : address.toString();
}
