import { domainOf, NOT_LOGGED } from '@/ingest/format/dimensions';
import type { Grouping } from '@/ingest/table-draft';
import { remember } from './remember';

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

export const BY_ORIGIN: Grouping<'origin'> = {
  keyOf: ({ referrer }) => siteOf(referrer),
  agree: (one, other) => one.referrer !== '' || (one.agent === '') === (other.agent === ''),
  describe: ({ agent }, site) => ({ referrer: site || agent ? referrerDomain(site) : NOT_LOGGED }),
};
