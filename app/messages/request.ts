import Negotiator from 'negotiator';
import { cookies, headers } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { LANGUAGE_COOKIE, TIME_ZONE_COOKIE } from '@/app/_shell/cookies';
import { isTimeZone } from '@/platform/days';
import { catalogue, type Namespace } from './catalogue';
import { LANGUAGE_CODES } from './languages';
import { keptMessages } from './load-messages';

const NAMESPACES = Object.keys(catalogue) as Namespace[];

/** The reader's choice, else the browser's, else English. */
async function languageOf(chosen: string | undefined): Promise<string> {
  const accepted = chosen ?? (await headers()).get('accept-language') ?? '';
  return new Negotiator({ headers: { 'accept-language': accepted } }).language(LANGUAGE_CODES) ?? 'en';
}

export default getRequestConfig(async () => {
  const jar = await cookies();
  const zone = jar.get(TIME_ZONE_COOKIE)?.value;
  const locale = await languageOf(jar.get(LANGUAGE_COOKIE)?.value);
  return {
    locale,
    messages: (await keptMessages(locale, NAMESPACES)) as typeof catalogue,
    timeZone: zone && isTimeZone(zone) ? zone : 'UTC',
  };
});
