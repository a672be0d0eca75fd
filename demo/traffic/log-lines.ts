import { endMsOf } from './requests';
import type { MadeUpRequest } from './visits';

const iso = (ms: number) => new Date(Math.floor(ms)).toISOString();

/** A redirect or a rate limit is answered by one of Traefik's middlewares. */
const reachedService = ({ status }: MadeUpRequest) => status !== 301 && status !== 429;

function jsonLine(request: MadeUpRequest): string {
  const { visitor, port, site, status, bytes, durationNanos } = request;
  const isProxied = reachedService(request);
  const overheadNanos = isProxied ? Math.min(request.overheadNanos, durationNanos) : durationNanos;
  // Go drops the trailing zeros of a time's fraction.
  const start = `${(iso(request.startMs).slice(0, 23) + String(request.startNanos).padStart(6, '0')).replace(/\.?0*$/, '')}Z`;
  return JSON.stringify({
    ClientAddr: `${visitor.address.includes(':') ? `[${visitor.address}]` : visitor.address}:${port}`,
    ClientHost: visitor.address,
    ClientPort: String(port),
    ClientUsername: '-',
    DownstreamContentSize: bytes,
    DownstreamStatus: status,
    Duration: durationNanos,
    GzipRatio: isProxied ? undefined : 0,
    OriginContentSize: isProxied ? bytes : 0,
    OriginDuration: durationNanos - overheadNanos,
    OriginStatus: isProxied ? status : 0,
    Overhead: overheadNanos,
    RequestAddr: site.host,
    RequestContentSize: request.method === 'POST' ? 180 : 0,
    RequestCount: request.count,
    RequestHost: site.host,
    RequestMethod: request.method,
    RequestPath: request.path,
    RequestPort: '-',
    RequestProtocol: 'HTTP/2.0',
    RequestScheme: 'https',
    RetryAttempts: 0,
    RouterName: `${site.name}@docker`,
    ServiceAddr: isProxied ? site.backend : undefined,
    ServiceName: isProxied ? `${site.name}@docker` : undefined,
    ServiceURL: isProxied ? `http://${site.backend}` : undefined,
    StartLocal: start,
    StartUTC: start,
    TLSCipher: 'TLS_AES_128_GCM_SHA256',
    TLSVersion: '1.3',
    entryPointName: 'websecure',
    level: 'info',
    msg: '',
    request_Referer: request.referrer?.url,
    'request_User-Agent': visitor.agent,
    time: `${iso(endMsOf(request)).slice(0, 19)}Z`,
  }).replaceAll('&', '\\u0026');
}

function commonLine(request: MadeUpRequest): string {
  const { visitor, site, method, path, status, bytes, referrer, count, durationNanos } = request;
  const [, day, month, year, clock] = new Date(request.startMs).toUTCString().split(' ');
  const server = reachedService(request) ? `http://${site.backend}` : '-';
  return (
    `${visitor.address} - - [${day}/${month}/${year}:${clock} +0000] "${method} ${path} HTTP/2.0" ${status} ${bytes} ` +
    `"${referrer?.url ?? '-'}" "${visitor.agent}" ${count} "${site.name}@docker" "${server}" ${Math.floor(durationNanos / 1e6)}ms`
  );
}

/** How Traefik 3 writes a request, by the name of its accessLog format. */
export const LINE_FORMATS = { json: jsonLine, common: commonLine };
export type LogFormat = keyof typeof LINE_FORMATS;

/** The log's bytes, about a megabyte at a time. */
export function* logChunks(requests: Iterable<MadeUpRequest>, format: LogFormat): Generator<Buffer> {
  let text = '';
  for (const request of requests) {
    text += `${LINE_FORMATS[format](request)}\n`;
    if (text.length < 2 ** 20) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(text);
}
