import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { BlockList } from 'node:net';
import { CLIENT_ADDRESS_HEADER, clientAddress } from './client-address';
import { drainable } from './drain';
import { answer, loadSite } from './load-site';
import { watchRequests } from './monitoring/watch-requests';
import { shareRendering } from './page-renderers';
import { hasErrorCode, messageOf, Refusal } from './refusal';
import { settings } from './settings';

/** The only page that other sites may frame. It has no form, and its links open a new tab. */
const EMBED_ADDRESS = /^\/boards\/[\w-]+\/embed(\?|$)/;

const UPLOADED_FILE_ADDRESS = /^\/api\/v1\/(attachments|instruments)\//;

/** An uploaded file may be opened as a page, and then runs nothing. */
const ATTACHMENT_POLICY =
  "sandbox; default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

function contentSecurityPolicy(address: string, dev: boolean): string {
  if (UPLOADED_FILE_ADDRESS.test(address)) return ATTACHMENT_POLICY;
  const nonce = `'nonce-${randomBytes(16).toString('base64')}'`;
  return [
    "default-src 'self'",
    // The simulator and the sampler generate WebAssembly.
    `script-src 'self' ${nonce} 'strict-dynamic' 'wasm-unsafe-eval'${dev ? " 'unsafe-eval'" : ''}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : nonce}`,
    "style-src-attr 'unsafe-inline'",
    // Tone.js runs its clock in a worker made from a blob.
    "worker-src 'self' blob:",
    "connect-src 'self' blob:",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    ...(EMBED_ADDRESS.test(address) ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}

function secure(request: IncomingMessage, response: ServerResponse, trustedProxies: BlockList, dev: boolean): void {
  // Set on every request, so that a visitor cannot supply either header.
  const chain = `${request.headers['x-forwarded-for'] ?? ''},${request.socket.remoteAddress ?? ''}`;
  request.headers[CLIENT_ADDRESS_HEADER] = clientAddress(chain, trustedProxies);
  // Next reads the nonce for its own scripts from the request.
  request.headers['content-security-policy'] = contentSecurityPolicy(request.url ?? '', dev);
  response.setHeader('Content-Security-Policy', request.headers['content-security-policy']);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // An unlisted board's address is its key, so it goes to no other site.
  response.setHeader('Referrer-Policy', 'same-origin');
}

/** Next answers a path with a broken percent-escape as a failure of its own. */
function isDecodable({ url = '' }: IncomingMessage): boolean {
  try {
    return typeof decodeURIComponent(url.split('?', 1).join()) === 'string';
  } catch {
    return false;
  }
}

function refuseAddress(response: ServerResponse): void {
  const problem = { type: 'about:blank', title: 'Bad Request', status: 400, detail: 'The path has a broken %-escape.' };
  response.writeHead(400, { 'Content-Type': 'application/problem+json' }).end(JSON.stringify(problem));
}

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
  const { host, port, trustedProxies } = settings;
  let handle = async (_request: IncomingMessage, response: ServerResponse) => {
    response
      .writeHead(503, { 'Retry-After': '2', Refresh: '2', 'Content-Type': 'text/plain' })
      .end('Backplane is starting.\n');
  };
  let stopRenderers = () => {};
  const server = createServer((request, response) => {
    secure(request, response, trustedProxies, dev);
    if (!isDecodable(request)) return refuseAddress(response);
    answer(handle, request, response);
  });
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
      ({ handle, stop: stopRenderers } = shareRendering(handle));
      watchRequests(server);
    },
    async close() {
      await drain();
      stopRenderers();
    },
  };
}
