import type { Viewer } from '@/accounts/viewer';
import { atOnceLimit } from '@/platform/rate-limit';
import { limitKeyOf } from './api';

/** The browser then connects again, which checks its access anew and moves a range that ends now. */
const STREAM_MS = 60_000;

const streamsOfOne = atOnceLimit('open event streams', 100);
const streamsOfAll = atOnceLimit("visitors' event streams on this portal", 2000);

/** Server-sent events, until the time is up or the caller leaves. A failure before the first is an ordinary answer. */
export async function eventStream(
  { request, viewer }: { request: Request; viewer: Viewer },
  eventsUntil: (ending: AbortSignal) => AsyncGenerator<string>,
): Promise<Response> {
  const ending = new AbortController();
  const timer = setTimeout(() => ending.abort(), STREAM_MS).unref();
  const untilEnding = (leave: () => void) => ending.signal.addEventListener('abort', leave);
  const events = eventsUntil(ending.signal);
  const end = () => {
    clearTimeout(timer);
    ending.abort();
  };
  let first: IteratorResult<string>;
  try {
    untilEnding(streamsOfOne.enter(limitKeyOf(request, viewer)));
    if (!viewer) untilEnding(streamsOfAll.enter(''));
    first = await events.next();
  } catch (error) {
    end();
    throw error;
  }
  const send = (controller: ReadableStreamDefaultController, { done, value }: IteratorResult<string>) =>
    done ? controller.close() : controller.enqueue(Buffer.from(value));
  const stream = new ReadableStream({
    start: (controller) => send(controller, first),
    pull: async (controller) => send(controller, await events.next()),
    cancel: end,
  });
  // Compression would hold events back.
  const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'private, no-store, no-transform' };
  return new Response(stream, { headers });
}
