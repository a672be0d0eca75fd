/** The browser then connects again, which checks its access anew and moves a range that ends now. */
const STREAM_MS = 60_000;

/** Server-sent events, until the time is up or the caller leaves. A failure before the first is an ordinary answer. */
export async function eventStream(eventsUntil: (ending: AbortSignal) => AsyncGenerator<string>): Promise<Response> {
  const ending = new AbortController();
  const events = eventsUntil(ending.signal);
  const first = await events.next();
  const timer = setTimeout(() => ending.abort(), STREAM_MS).unref();
  const send = (controller: ReadableStreamDefaultController, { done, value }: IteratorResult<string>) =>
    done ? controller.close() : controller.enqueue(Buffer.from(value));
  const stream = new ReadableStream({
    start: (controller) => send(controller, first),
    pull: async (controller) => send(controller, await events.next()),
    cancel() {
      clearTimeout(timer);
      ending.abort();
    },
  });
  // Compression would hold events back.
  const headers = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'private, no-store, no-transform' };
  return new Response(stream, { headers });
}
