import { watchDashboard } from '@/analytics/watch-dashboard';
import { apiRoute } from '@/app/_server/api';
import { eventStream } from '@/app/_server/event-stream';
import { dashboardQuery } from '@/app/api/v1/traffic/query';

/**
 * The dashboard as server-sent events. A page that polled would fill the log that it shows with its own requests.
 * Failures before the first event are ordinary problem answers; a later one ends the stream.
 */
export const GET = apiRoute(({ request, viewer }) =>
  eventStream({ request, viewer }, async function* (ending) {
    const dashboards = watchDashboard(viewer, dashboardQuery(new URL(request.url).searchParams), ending);
    let figures = (await dashboards.next()).value;
    while (figures) {
      yield `data: ${JSON.stringify(figures)}\n\n`;
      figures = (await dashboards.next().catch(() => undefined))?.value;
    }
  }),
);
