import { watchDashboard } from '@/analytics/watch-dashboard';
import { apiRoute } from '@/app/_server/api';
import { dashboardQuery } from '@/app/api/v1/traffic/query';

/** The browser then connects again, which checks its access anew and moves a range that ends now. */
const STREAM_MS = 60_000;

/**
 * The dashboard as server-sent events. A page that polled would fill the log that it shows with its own requests.
 * Failures before the first event are ordinary problem answers; a later one ends the stream.
 */
export const GET = apiRoute(async ({ request, viewer }) => {
  const ending = new AbortController();
  const dashboards = watchDashboard(viewer, dashboardQuery(new URL(request.url).searchParams), ending.signal);
  const first = await dashboards.next();
  const timer = setTimeout(() => ending.abort(), STREAM_MS).unref();
  const event = (figures: unknown) => Buffer.from(`data: ${JSON.stringify(figures)}\n\n`);
  const stream = new ReadableStream({
    start: (controller) => controller.enqueue(event(first.value)),
    async pull(controller) {
      const next = await dashboards.next().catch(() => undefined);
      if (next?.value) controller.enqueue(event(next.value));
      else controller.close();
    },
    cancel() {
      clearTimeout(timer);
      ending.abort();
    },
  });
  // Compression would hold events back.
  const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'private, no-store, no-transform' };
  return new Response(stream, { headers });
});
