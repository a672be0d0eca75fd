import { apiRoute } from '@/app/_server/api';
import { parseQuery } from '@/platform/lists';
import { liveQuery, watchTickets } from '@/tracker/pulses';

/** The browser then connects again, which checks its access anew. */
const STREAM_MS = 60_000;

/** Server-sent events. An event's id is a time, from which a client that connects again goes on. */
export const GET = apiRoute(async ({ request, viewer }) => {
  const { since = Date.now(), number } = parseQuery(liveQuery, new URL(request.url).searchParams);
  const sinceMs = Number(request.headers.get('last-event-id')) || since;
  const ending = new AbortController();
  setTimeout(() => ending.abort(), STREAM_MS).unref();

  async function* events() {
    yield 'retry: 1000\n\n';
    for await (const changed of watchTickets(viewer, sinceMs, ending.signal)) {
      const numbers = number ? changed.filter((one) => one === number) : changed;
      if (numbers.length > 0) yield `id: ${Date.now()}\ndata: ${JSON.stringify({ numbers })}\n\n`;
    }
  }
  const source = events();
  const stream = new ReadableStream({
    async pull(controller) {
      const { value } = await source.next();
      if (value) controller.enqueue(Buffer.from(value));
      else controller.close();
    },
    cancel: () => ending.abort(),
  });
  // Compression would hold events back.
  const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'private, no-store, no-transform' };
  return new Response(stream, { headers });
});
