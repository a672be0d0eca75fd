import type { Server } from 'node:http';
import { isEventStream } from '@/platform/drain';
import { log } from './log';
import { metrics } from './metrics';
import { routeNamer } from './route-names';

const SLOW_MS = 2000;

/** Counts each answer, and logs it: a failed or slow one always, any other at the debug level, as Traefik logs them all. */
export function watchRequests(server: Server): void {
  const routeOf = routeNamer();
  const { requests } = metrics.get();
  server.prependListener('request', ({ method = '', url = '' }, response) => {
    const startMs = performance.now();
    response.once('finish', () => {
      if (isEventStream(response)) return;
      const ms = performance.now() - startMs;
      const labels = { method, route: routeOf(url), status: response.statusCode };
      requests.observe(labels, ms / 1000);
      const level = labels.status >= 500 || ms >= SLOW_MS ? 'warn' : 'debug';
      log[level](
        { ...labels, ms: Math.round(ms) },
        '%s %s answered %d in %d ms',
        method,
        labels.route,
        labels.status,
        Math.round(ms),
      );
    });
  });
}
