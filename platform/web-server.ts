import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type MethodsAt, readApiMethods } from './allowed-methods';
import { addressNoter } from './client-address';
import { drainable } from './drain';
import { answer, loadSite } from './load-site';
import { watchRequests } from './monitoring/watch-requests';
import { shareRendering } from './page-renderers';
import { hasErrorCode, messageOf, Refusal } from './refusal';
import { dropSlowBody, refuseUnfit } from './screen-request';
import { securityHeaders } from './security-headers';
import { settings } from './settings';

function cannotListen(error: unknown): Refusal {
  const { host, port } = settings;
  if (hasErrorCode(error, 'EADDRINUSE')) {
    return new Refusal(
      'unavailable',
      `Port ${port} on ${host} is taken. Stop the program that uses it, or set PORT to another.`,
    );
  }
  return new Refusal(
    'unavailable',
    `Cannot listen on ${host} port ${port} (${messageOf(error)}). Check BACKPLANE_HOST and PORT.`,
  );
}

export interface WebServer {
  /** Loads the built site. Until then every request is told to come back. */
  serveSite(): Promise<void>;
  close(): Promise<void>;
}

/** Takes the port at once, so that a taken one is reported before the slow steps of starting. */
export async function listen(dev: boolean): Promise<WebServer> {
  const { host, port, origin, trustedProxies } = settings;
  let handle = async (_request: IncomingMessage, response: ServerResponse) => {
    response
      .writeHead(503, { 'Retry-After': '2', Refresh: '2', 'Content-Type': 'text/plain' })
      .end('Backplane is starting.\n');
  };
  let stopRenderers = () => {};
  let apiMethodsAt: MethodsAt | undefined;
  const [noteAddress, secure] = [addressNoter(trustedProxies), securityHeaders(origin, dev)];
  const server = createServer((request, response) => {
    noteAddress(request);
    secure(request, response);
    dropSlowBody(request, response);
    // Told "https", Next would speak TLS to this very port when it passes an action on.
    delete request.headers['x-forwarded-proto'];
    if (!refuseUnfit(request, response, apiMethodsAt)) answer(handle, request, response);
  });
  // Node's five minutes would cut a large upload off. Headers still have one minute.
  server.requestTimeout = 0;
  // Longer than Traefik's 90 seconds, or it would reuse a connection just as we close it and answer 502.
  server.keepAliveTimeout = 95_000;
  const drain = drainable(server);
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw cannotListen(error);
  });

  return {
    async serveSite() {
      handle = await loadSite(server, dev);
      if (dev) return;
      apiMethodsAt = readApiMethods();
      ({ handle, stop: stopRenderers } = shareRendering(handle));
      watchRequests(server);
    },
    async close() {
      await drain();
      stopRenderers();
    },
  };
}
