/**
 * Whether one of the portal's own pages sent a write. A browser names the sender in `Origin`, and lets no other site set
 * these headers.
 */
export function isFromOwnPage(header: (name: 'origin' | 'host' | 'x-forwarded-host') => unknown): boolean {
  const sender = URL.parse(String(header('origin')));
  return sender !== null && sender.host === (header('x-forwarded-host') ?? header('host'));
}
