import { domainOf, type Entry, NOT_LOGGED } from '@/ingest/format/dimensions';
import type { Grouping } from '@/ingest/table-draft';
import { maskBoardIds } from './target';

const MAX_TAG_LENGTH = 128;
const SCHEME = /^(?:[a-z][a-z\d+.-]*:)?\/\//i;

/** The host that a URL or a bare `example.org/page` names, in lower-case ASCII. Empty if it names none. */
export function hostIn(address: string): string {
  const url = `http://${address.trim().replace(SCHEME, '')}`;
  // A header that was sent twice is logged as both values with a comma between.
  const first = url.split(',', 1)[0] as string;
  // Not URL.canParse, which in Node 20 starts to refuse hosts such as bücher.example once it has been optimised.
  const host = URL.parse(first)?.hostname ?? '';
  return /^(?:[\w.-]{1,253}|\[[\da-f:.]+\])$/.test(host) ? host : '';
}

/** Cuts a referrer before its path, so that all the pages of one site are looked up as one. */
function siteOf(referrer: string): string {
  const slash = referrer.indexOf('/', referrer.indexOf('/') + 2);
  return slash < 0 ? referrer : referrer.slice(0, slash);
}

/** An app's referrer, such as android-app://com.google.android.gm/, gives the app's id. */
function referrerDomain(referrer: string): string {
  const host = hostIn(referrer);
  // A bare word, such as "null" or "blocked", is a placeholder.
  return SCHEME.test(referrer) || host.includes('.') ? domainOf(host) : '';
}

/** The query, if it has campaign tags. */
export function campaignQuery(target: string): string {
  const start = target.indexOf('?');
  return start >= 0 && target.includes('utm_', start) ? target.slice(start) : '';
}

/** Keeps the referrer's host and the campaign tags, and nothing else of either address. */
export const BY_ORIGIN: Grouping<Entry<'origin'>> = {
  keyOf({ referrer, agent, target }) {
    const query = campaignQuery(target);
    return `${query.length}${query}${referrer || agent ? `+${siteOf(referrer)}` : '-'}`;
  },
  remembered: 10_000,
  describe({ referrer, agent, target }) {
    const query = campaignQuery(target);
    const tags = query ? new URLSearchParams(query.split('#', 1)[0]) : undefined;
    const tag = (name: string) => (tags ? maskBoardIds(tags.get(name) ?? '').slice(0, MAX_TAG_LENGTH) : '');
    return {
      referrer: referrer || agent ? referrerDomain(siteOf(referrer)) : NOT_LOGGED,
      utm_source: tag('utm_source'),
      utm_medium: tag('utm_medium'),
      utm_campaign: tag('utm_campaign'),
      utm_term: tag('utm_term'),
      utm_content: tag('utm_content'),
    };
  },
};
