import { digitsAt, midnightOf } from './calendar';
import { isPlausibleTime, present, type Reading } from './logged-request';

/** Of `2027-01-02T08:38:02.5Z`. NaN if there is no such time. */
export function jsonTimeOf(stamp: string): number {
  // Date.parse would guess at other shapes, and take a time without a zone as this machine's.
  if (!/^\d{4}-\d\d-\d\d[T ][\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(stamp)) return Number.NaN;
  // It also takes 30 February for a day in March.
  const midnightMs = midnightOf(digitsAt(stamp, 0, 4), digitsAt(stamp, 5, 2) - 1, digitsAt(stamp, 8, 2));
  return Number.isNaN(midnightMs) ? midnightMs : Date.parse(stamp);
}

const statusOf = (code: number) => (code < 1000 ? code : 0);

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
  const startMs = jsonTimeOf(stamp) - (start ? 0 : Math.floor(durationMicros / 1000));
  if (!isPlausibleTime(startMs)) return 'badTime';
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
