/**
 * Whether one of the portal's own pages sent a write. A browser names the sender in `Origin`, and lets no other site set
 * these headers.
 */
export function isFromOwnPage(header: (name: 'origin' | 'host' | 'x-forwarded-host') => unknown): boolean {
  const sender = URL.parse(String(header('origin')));
  // Each of several proxies may add a host. The first is the one that the browser asked for.
  const [host] = String(header('x-forwarded-host') ?? header('host')).split(',');
  return sender !== null && sender.host === host?.trim();
}
