import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';

/** The only page that other sites may frame. It has no form, and its links open a new tab. */
const EMBED_ADDRESS = /^\/boards\/[\w-]+\/embed(\?|$)/;

/** Every uploaded file is served by the API. One may be opened as a page, and then runs nothing. */
const API_POLICY =
  "sandbox; default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

const HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  // An unlisted board's address is its key, so it goes to no other site.
  'Referrer-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=()',
};

/** Browsers heed these only over TLS. Subdomains are left out, as they are not the portal's to decide for. */
const HTTPS_HEADERS = {
  'Strict-Transport-Security': 'max-age=31536000',
  'Cross-Origin-Opener-Policy': 'same-origin',
};

export const isApiRequest = ({ url = '' }: IncomingMessage) => url.startsWith('/api/');

function pagePolicy(address: string, dev: boolean): string {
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

/** Gives the function that sets them on each response of a portal at that public origin. */
export function securityHeaders(origin: string, dev: boolean) {
  const fixed = Object.entries({ ...HEADERS, ...(origin.startsWith('https:') && HTTPS_HEADERS) });
  return (request: IncomingMessage, response: ServerResponse): void => {
    const policy = isApiRequest(request) ? API_POLICY : pagePolicy(request.url ?? '', dev);
    // Next reads the nonce for its own scripts from the request.
    request.headers['content-security-policy'] = policy;
    response.setHeader('Content-Security-Policy', policy);
    for (const [name, value] of fixed) response.setHeader(name, value);
  };
}
