import { domainOf } from '@/ingest/format/dimensions';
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
export function siteOf(referrer: string): string {
  const slash = referrer.indexOf('/', referrer.indexOf('/') + 2);
  return slash < 0 ? referrer : referrer.slice(0, slash);
}

/** An app's referrer, such as android-app://com.google.android.gm/, gives the app's id. */
export const referrerDomain = remember((referrer) => {
  const host = hostIn(referrer);
  // A bare word, such as "null" or "blocked", is a placeholder.
  return SCHEME.test(referrer) || host.includes('.') ? domainOf(host) : '';
});
