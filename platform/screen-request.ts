// What is refused before Next sees it. Next would answer most of these as a failure of its own, or not at all.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { MethodsAt } from './allowed-methods';
import { isFromOwnPage } from './own-origin';
import { PROBLEM_TYPE, problemJson } from './problem';
import { isApiRequest } from './security-headers';

const PAGE_METHODS = ['GET', 'HEAD', 'POST'];
/** Next's own limit for a server action, which it also holds a body of unstated length to. */
const LARGEST_FORM_BYTES = 2 ** 20;

const PACE_SECONDS = 30;
const LEAST_BYTES_A_SECOND = 1024;

function isDecodable(path: string): boolean {
  try {
    return typeof decodeURIComponent(path) === 'string';
  } catch {
    return false;
  }
}

/** Answers a request that may not go on, and says whether it did. */
export function refuseUnfit(request: IncomingMessage, response: ServerResponse, apiMethodsAt?: MethodsAt): boolean {
  const { method = '', url = '', headers } = request;
  const refuse = (status: number, detail: string, more = {}) => {
    response.writeHead(status, { 'Content-Type': PROBLEM_TYPE, 'Cache-Control': 'no-store', ...more });
    response.end(problemJson(status, detail));
    return true;
  };
  const [path = ''] = url.split('?', 1);
  if (!isDecodable(path)) return refuse(400, 'The path has a broken %-escape.');

  const allowed = isApiRequest(request) ? apiMethodsAt?.(path) : PAGE_METHODS;
  if (allowed && !allowed.includes(method)) {
    const Allow = allowed.join(', ');
    return refuse(405, `This address takes ${Allow}, and not ${method}.`, { Allow });
  }
  // The API takes tokens from anywhere, and decides about cookies itself.
  if (method !== 'POST' || isApiRequest(request)) return false;
  if (!isFromOwnPage((name) => headers[name])) return refuse(403, "A form is taken only from the portal's own pages.");
  return Number(headers['content-length']) > LARGEST_FORM_BYTES && refuse(413, 'The form is larger than 1 MB.');
}

/** A body may take hours if it is gigabytes long, so it is held to a pace, and not to a time. */
export function dropSlowBody(request: IncomingMessage, response: ServerResponse): void {
  const { headers, socket } = request;
  if (!Number(headers['content-length']) && !headers['transfer-encoding']) return;
  let before = { bytes: socket.bytesRead, isHeldUp: false };
  const watch = setInterval(() => {
    if (request.complete || socket.destroyed) return clearInterval(watch);
    // An upload that waits for its turn is not read, which is not the sender's fault.
    const now = { bytes: socket.bytesRead, isHeldUp: request.readableLength >= request.readableHighWaterMark };
    const isSlow = !now.isHeldUp && !before.isHeldUp && now.bytes - before.bytes < PACE_SECONDS * LEAST_BYTES_A_SECOND;
    before = now;
    if (!isSlow) return;
    // On the socket, as the response is still the handler's.
    const head = `HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: ${PROBLEM_TYPE}\r\n\r\n`;
    const detail = `The request came slower than 1 kB a second for ${PACE_SECONDS} seconds. Send it again.`;
    if (!response.headersSent) socket.write(head + problemJson(408, detail));
    socket.destroySoon();
  }, PACE_SECONDS * 1000).unref();
  request.once('close', () => clearInterval(watch));
}
