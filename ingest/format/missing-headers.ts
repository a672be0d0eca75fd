import type { RollUp, Values } from './bucket';
import { NOT_LOGGED } from './dimensions';
import { KEEP_HEADER_FLAGS } from './traefik-settings';

export type Header = 'Referer' | 'User-Agent';

/** Browsers send a Referer with nearly every asset and click, so this many requests without one is no accident. */
const TELLING_BROWSER_REQUESTS = 20;

/** Works out, from the requests themselves, which headers Traefik was left to drop. */
export class HeaderEvidence {
  requests = 0;
  withReferrer = 0;
  withAgent = 0;
  fromBrowsers = 0;

  add({ values, rollUp: { counts } }: { values: Pick<Values, 'referrer' | 'browser' | 'bot'>; rollUp: RollUp }): void {
    counts.origin.forEach((count, entry) => {
      this.requests += count;
      if (values.referrer[entry] && values.referrer[entry] !== NOT_LOGGED) this.withReferrer += count;
    });
    counts.client.forEach((count, entry) => {
      if (values.browser[entry]) this.fromBrowsers += count;
      if (values.browser[entry] || values.bot[entry]) this.withAgent += count;
    });
  }

  get missing(): Header[] {
    return missingAmong(this);
  }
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
