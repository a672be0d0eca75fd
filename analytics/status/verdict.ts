import { isServerError } from '@/ingest/format/statuses';

/**
 * What one answer says about a service. `gateway`: Traefik could not reach it. `unrouted`: no router matched.
 * `intercepted`: Traefik's middlewares give this status whether the service is up or not. `silent`: nothing was answered.
 */
export type Verdict = 'ok' | 'error' | 'gateway' | 'unrouted' | 'intercepted' | 'silent';

const GATEWAY = new Set([502, 503, 504]);
/** 501 and 505 answer a method or a protocol that the client made up. */
const INTERCEPTED = new Set([301, 302, 307, 308, 401, 403, 429, 501, 505]);

export function verdictOf(router: string, status: number): Verdict {
  if (status === 0 || status === 499) return 'silent';
  if (status === 404 && router === '') return 'unrouted';
  if (INTERCEPTED.has(status)) return 'intercepted';
  if (GATEWAY.has(status)) return 'gateway';
  return isServerError(status) ? 'error' : 'ok';
}
