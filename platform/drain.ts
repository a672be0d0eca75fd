import type { Server, ServerResponse } from 'node:http';

/** Under the 30 s that docker-compose.yml gives the portal before it is killed. */
const PATIENCE_MS = 25_000;
const SWEEP_MS = 50;

export const isEventStream = (response: ServerResponse) => response.getHeader('Content-Type') === 'text/event-stream';

/** Returns the way to close a server: it takes no new connection, and requests under way get their answers. */
export function drainable(server: Server): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  server.prependListener('request', (_request, response) => {
    underWay.add(response);
    response.once('close', () => underWay.delete(response));
  });
  return async () => {
    const sweep = setInterval(() => {
      // These never end, and their browsers connect again.
      for (const response of underWay) if (isEventStream(response)) response.destroy();
      // Browsers also open connections in advance, which Node does not count as idle.
      if (underWay.size === 0) server.closeAllConnections();
      else server.closeIdleConnections();
    }, SWEEP_MS);
    const impatience = setTimeout(() => server.closeAllConnections(), PATIENCE_MS);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(impatience);
  };
}
