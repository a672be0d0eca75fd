import type { NewBucket, Values } from './bucket';
import { NOT_LOGGED, type Table } from './dimensions';
import { KEEP_HEADER_FLAGS } from './traefik-settings';

export type Header = 'Referer' | 'User-Agent';

/** Browsers send a Referer with nearly every asset and click, so this many requests without one is no accident. */
const TELLING_BROWSER_REQUESTS = 20;

/** Works out, from the requests themselves, which headers Traefik was left to drop. */
export function missingIn(buckets: NewBucket[]): Header[] {
  const count = (table: Table, passes: (values: Values, entry: number) => unknown) =>
    buckets.reduce(
      (sum, { values, rows }) => sum + Array.from(rows[table]).filter((entry) => passes(values, entry)).length,
      0,
    );
  return missingAmong({
    requests: count('origin', () => true),
    withReferrer: count('origin', ({ referrer }, entry) => referrer[entry] && referrer[entry] !== NOT_LOGGED),
    withAgent: count('client', ({ browser, bot }, entry) => browser[entry] || bot[entry]),
    fromBrowsers: count('client', ({ browser }, entry) => browser[entry]),
  });
}

export function missingAmong(
  counts: Record<'requests' | 'withReferrer' | 'withAgent' | 'fromBrowsers', number>,
): Header[] {
  const { requests, withReferrer, withAgent, fromBrowsers } = counts;
  if (requests === 0) return [];
  if (withAgent === 0) return withReferrer === 0 ? ['Referer', 'User-Agent'] : ['User-Agent'];
  return withReferrer === 0 && fromBrowsers >= TELLING_BROWSER_REQUESTS ? ['Referer'] : [];
}

export function missingHeadersWarning(missing: Header[]): string {
  const unknown = missing.includes('Referer') ? 'referrers' : 'browsers and bots';
  return (
    `No request has a ${missing.join(' or a ')} header, so ${unknown} are unknown. ` +
    `Traefik drops headers by default; restart it with ${KEEP_HEADER_FLAGS.join(' ')}`
  );
}
