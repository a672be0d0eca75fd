import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { useAgent as publicOnlyAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { messageOf } from '@/platform/refusal';

const PATIENCE_MS = 10_000;

export interface Endpoint {
  url: string;
  secret: string;
  allowPrivateAddress: boolean;
}

export interface Failure {
  cause: string;
  /** Sending the same again cannot help. */
  final: boolean;
  retryAfterMs?: number;
}

function failureOf({ statusCode: status = 0, headers }: IncomingMessage): Failure | undefined {
  if (status >= 200 && status < 300) return undefined;
  return {
    cause: `It answered ${status} ${http.STATUS_CODES[status] ?? ''}`.trim(),
    final: status < 500 && status !== 408 && status !== 429,
    retryAfterMs: Number(headers['retry-after']) * 1000 || undefined,
  };
}

/** Posts a body, signed as Standard Webhooks describes. Redirects are not followed, and the answer is not read. */
export async function post(endpoint: Endpoint, id: string, body: string, now: Date): Promise<Failure | undefined> {
  const { url, secret, allowPrivateAddress } = endpoint;
  try {
    const request = (url.startsWith('https:') ? https : http).request(url, {
      method: 'POST',
      // The agent checks the address that it connects to, so a name that changes its address cannot get past.
      agent: allowPrivateAddress ? false : publicOnlyAgent(url),
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: {
        'Content-Type': 'application/json',
        'User-Agent': 'Backplane',
        'Webhook-Id': id,
        'Webhook-Timestamp': Math.floor(now.getTime() / 1000),
        'Webhook-Signature': new Signer(secret).sign(id, now, body),
      },
    });
    const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
    response.destroy();
    return failureOf(response);
  } catch (error) {
    if (messageOf(error).includes('is not allowed. Because')) {
      return { cause: 'Its address is private, and this webhook may not reach private addresses', final: true };
    }
    const isTimeout = error instanceof Error && error.name === 'AbortError';
    return { cause: isTimeout ? `No answer in ${PATIENCE_MS / 1000} seconds` : messageOf(error), final: false };
  }
}
