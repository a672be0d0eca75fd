import type { Entry } from '@/ingest/format/dimensions';
import type { LoggedRequest } from '@/ingest/lines/logged-request';
import type { Grouping } from '@/ingest/table-draft';

function describeRoute({ host, router, method, status }: LoggedRequest): Entry<'route'> {
  return {
    // Traefik 1 leaves the port on the host, and has a name for finding no route.
    host: host
      .slice(0, 255)
      .toLowerCase()
      .replace(/^([^:]*|\[.*\]):\d+$/, '$1'),
    router: router === 'backend not found' ? '' : router.slice(0, 255),
    method: method.slice(0, 32),
    status,
  };
}

export const BY_ROUTE: Grouping<Entry<'route'>> = {
  keyOf: ({ host, router, method, status }) => `${status} ${host.length} ${router.length} ${host}${router}${method}`,
  remembered: 1000,
  describe: describeRoute,
};

/** Traefik's own routers for redirects, pings and certificates answer for any host that a scanner cares to name. */
export function servesItsHost(router: string): boolean {
  return router !== '' && (!router.endsWith('@internal') || /^(api|dashboard)@/.test(router));
}
