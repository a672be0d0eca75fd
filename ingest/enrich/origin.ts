import { domainOf, type Entry, NOT_LOGGED } from '@/ingest/format/dimensions';
import type { Grouping } from '@/ingest/table-draft';
import { remember } from './remember';
import { maskBoardIds } from './target';

const MAX_TAG_LENGTH = 128;
const SCHEME = /^(?:[a-z][a-z\d+.-]*:)?\/\//i;

/** The host that a URL or a bare `example.org/page` names, in lower-case ASCII. Empty if it names none. */
export function hostIn(address: string): string {
  const url = `http://${address.trim().replace(SCHEME, '')}`;
  // A header that was sent twice is logged as both values with a comma between.
  const first = url.split(',', 1)[0] as string;
  const host = URL.canParse(first) ? new URL(first).hostname : '';
  return /^(?:[\w.-]{1,253}|\[[\da-f:.]+\])$/.test(host) ? host : '';
}

/** Cuts a referrer before its path, so that all the pages of one site are looked up as one. */
function siteOf(referrer: string): string {
  const slash = referrer.indexOf('/', referrer.indexOf('/') + 2);
  return slash < 0 ? referrer : referrer.slice(0, slash);
}

/** An app's referrer, such as android-app://com.google.android.gm/, gives the app's id. */
const referrerDomain = remember((referrer) => {
  const host = hostIn(referrer);
  // A bare word, such as "null" or "blocked", is a placeholder.
  return SCHEME.test(referrer) || host.includes('.') ? domainOf(host) : '';
});

/** The query, if it has campaign tags. */
function campaignQuery(target: string): string {
  const start = target.indexOf('?');
  return start >= 0 && target.includes('utm_', start) ? target.slice(start) : '';
}

/** Keeps the referrer's host and the campaign tags, and nothing else of either address. */
export const BY_ORIGIN: Grouping<Entry<'origin'>> = {
  keyOf: ({ referrer, target }) => siteOf(referrer) + campaignQuery(target),
  agree: (one, other) => one.referrer !== '' || (one.agent === '') === (other.agent === ''),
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
