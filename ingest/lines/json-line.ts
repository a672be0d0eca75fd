import { digitsAt, midnightOf } from './calendar';
import { isPlausibleTime, present, type Reading } from './logged-request';

const TEXT = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
const text = (key: string) => `(?:"${key}":"${TEXT}",)?`;
const number = (key: string) => `(?:"${key}":[-.\\d]+,)?`;
const takeText = (key: string) => `(?:"${key}":"(${TEXT})",)?`;
const takeNumber = (key: string) => `(?:"${key}":(\\d{1,15}),)?`;
const others = (keyPattern: string) => `(?:"${keyPattern}[\\w-]*":"${TEXT}",)*`;

/**
 * Traefik's own spelling of a line: no spaces, keys in byte order. V8 compiles this to one pass of machine code over
 * the line's bytes, which cuts out twelve fields and builds nothing for the other twenty. Any other spelling, and any
 * key that is not listed, fails to match and goes to JSON.parse.
 */
const AS_TRAEFIK_WRITES = new RegExp(
  [
    '^\\{',
    text('ClientAddr'),
    `"ClientHost":"(${TEXT})",`,
    text('ClientPort'),
    text('ClientUsername'),
    takeNumber('DownstreamContentSize'),
    takeNumber('DownstreamStatus'),
    takeNumber('Duration'),
    number('GzipRatio'),
    others('Kubernetes'),
    ...['OriginContentSize', 'OriginDuration', 'OriginStatus', 'Overhead'].map(number),
    text('RequestAddr'),
    ...['RequestContentSize', 'RequestCount'].map(number),
    `"RequestHost":"(${TEXT})",`,
    ...['RequestMethod', 'RequestPath'].map(takeText),
    ...['RequestPort', 'RequestProtocol', 'RequestScheme'].map(text),
    number('RetryAttempts'),
    takeText('RouterName'),
    ...['ServiceAddr', 'ServiceName', 'ServiceURL'].map(text),
    '(?:"ServiceURL":\\{[^{}]*\\},)?',
    ...['SpanId', 'StartLocal'].map(text),
    '"StartUTC":"(\\d{4}-\\d\\d-\\d\\dT(?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(?:\\.\\d+)?)Z",',
    ...['TLSCipher', 'TLSClientSubject', 'TLSVersion', 'TraceId'].map(text),
    takeText('downstream_Content-Type'),
    ...['entryPointName', 'level', 'msg'].map(text),
    others('origin_'),
    ...['request_Referer', 'request_User-Agent'].map(takeText),
    others('(?:request_X-|span_id)'),
    '"time":"[^"]*"(?:,"trace_id":"\\w*")?\\}$',
  ].join(''),
);

function unescaped(field = ''): string {
  return field.includes('\\') ? JSON.parse(`"${field}"`) : field;
}

/** Of `2027-01-02T08:38:02.5`. */
function utcTimeOf(stamp: string): number {
  const seconds = (digitsAt(stamp, 11, 2) * 60 + digitsAt(stamp, 14, 2)) * 60 + digitsAt(stamp, 17, 2);
  return dayOf(stamp) + seconds * 1000 + digitsAt(stamp, 20, 3);
}

const dayOf = (stamp: string) => midnightOf(digitsAt(stamp, 0, 4), digitsAt(stamp, 5, 2) - 1, digitsAt(stamp, 8, 2));

const statusOf = (code: number) => (code < 1000 ? code : 0);

/** The fast way to read a JSON line. Undefined means only that it does not apply. Throws on a bad escape. */
export function scanJsonLine(line: string): Reading | undefined {
  const found = AS_TRAEFIK_WRITES.exec(line);
  if (!found) return undefined;
  const startMs = utcTimeOf(found[9] as string);
  if (!isPlausibleTime(startMs)) return 'badTime';
  return {
    startMs,
    client: present(unescaped(found[1])),
    host: present(unescaped(found[5])),
    router: present(unescaped(found[8])),
    method: present(unescaped(found[6])),
    target: unescaped(found[7]),
    status: statusOf(Number(found[3] ?? 0)),
    bytes: Number(found[2] ?? 0),
    durationMicros: Math.floor(Number(found[4] ?? 0) / 1000),
    referrer: present(unescaped(found[11])),
    agent: present(unescaped(found[12])),
    contentType: unescaped(found[10]),
    isNumbered: true,
  };
}

/** Traefik's own messages have `level` and `time` too, so an access line is known by keys that only it has. */
export const ACCESS_KEYS = ['ClientAddr', 'ClientHost', 'DownstreamStatus', 'RequestMethod', 'RequestPath', 'StartUTC'];

/** Reads a parsed line of any version, whichever of its keys were dropped. */
export function readJsonFields(fields: Record<string, unknown>): Reading {
  if (!ACCESS_KEYS.some((key) => key in fields)) return 'skipped';
  const textAt = (key: string) => (typeof fields[key] === 'string' ? fields[key] : '');
  const countAt = (key: string) => {
    const count = Math.floor(Number(typeof fields[key] === 'number' ? fields[key] : textAt(key)));
    return count > 0 && count < 1e18 ? count : 0;
  };
  const withoutPort = (key: string) => textAt(key).replace(/:\d+$/, '');

  const durationMicros = Math.floor(countAt('Duration') / 1000);
  const start = textAt('StartUTC') || textAt('StartLocal');
  const stamp = start || textAt('time');
  if (!stamp) return 'noTime';
  // Date.parse would guess at other shapes, and take a time without a zone as this machine's.
  if (!/^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(stamp)) return 'badTime';
  const startMs = Date.parse(stamp) - (start ? 0 : Math.floor(durationMicros / 1000));
  // Date.parse takes 30 February for a day in March.
  if (!isPlausibleTime(startMs) || Number.isNaN(dayOf(stamp))) return 'badTime';
  return {
    startMs,
    client: present(textAt('ClientHost')) || withoutPort('ClientAddr').replace(/^\[|\]$/g, ''),
    host: present(textAt('RequestHost')) || withoutPort('RequestAddr'),
    router: present(textAt('RouterName') || textAt('FrontendName')),
    method: present(textAt('RequestMethod')),
    target: textAt('RequestPath'),
    status: statusOf(countAt('DownstreamStatus' in fields ? 'DownstreamStatus' : 'OriginStatus')),
    bytes: countAt('DownstreamContentSize' in fields ? 'DownstreamContentSize' : 'OriginContentSize'),
    durationMicros,
    referrer: present(textAt('request_Referer')),
    agent: present(textAt('request_User-Agent')),
    contentType: textAt('downstream_Content-Type'),
    isNumbered: true,
  };
}
