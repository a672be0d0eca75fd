import { apiRoute } from '@/app/_server/api';
import { eventStream } from '@/app/_server/event-stream';
import { parseQuery } from '@/platform/lists';
import { liveQuery, watchTickets } from '@/tracker/pulses';

/** Server-sent events. An event's id is a time, from which a client that connects again goes on. */
export const GET = apiRoute(async ({ request, viewer }) => {
  const { since = Date.now(), number } = parseQuery(liveQuery, new URL(request.url).searchParams);
  const sinceMs = Number(request.headers.get('last-event-id')) || since;
  return eventStream({ request, viewer }, async function* (ending) {
    yield 'retry: 1000\n\n';
    for await (const changed of watchTickets(viewer, sinceMs, ending)) {
      const numbers = number ? changed.filter((one) => one === number) : changed;
      if (numbers.length > 0) yield `id: ${Date.now()}\ndata: ${JSON.stringify({ numbers })}\n\n`;
    }
  });
});
