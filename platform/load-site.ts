import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { packagePath } from './package-root';
import { settings } from './settings';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Starts Next in this process. */
export async function loadSite(httpServer: Server, dev = false): Promise<Handler> {
  Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production' });
  const { default: next } = await import('next');
  const site = next({ dev, dir: packagePath(), hostname: settings.host, port: settings.port, httpServer });
  await site.prepare();
  return site.getRequestHandler();
}

/** A request that fails outside Next's own error pages ends its connection, and not the process. */
export function answer(handle: Handler, request: IncomingMessage, response: ServerResponse): void {
  handle(request, response).catch((error: unknown) => {
    console.error(error);
    response.destroy();
  });
}
