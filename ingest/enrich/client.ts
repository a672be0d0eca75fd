import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import Bowser from 'bowser';
import { isbot } from 'isbot';
import { Reader, type Response } from 'mmdb-lib';
import type { Entry } from '@/ingest/format/dimensions';
import type { LoggedRequest } from '@/ingest/lines/logged-request';
import type { Grouping } from '@/ingest/table-draft';
import { clientAddress } from '@/platform/client-address';
import { packagePath } from '@/platform/package-root';
import { settings } from '@/platform/settings';
import { remember } from './remember';

const COUNTRY_DATABASE = '@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country.mmdb';
/** Private and documentation ranges, which the database gives to the country of the registry that looks after them. */
const NOWHERE = /^(?:172\.(?:1[6-9]|2\d|3[01])\.|192\.168\.|198\.51\.100\.|203\.0\.113\.|2001:(?:db8:|2::))/i;
const MAX_AGENT_LENGTH = 512;
/** Some load balancers forward a port too, and a dual-stack socket writes IPv4 as IPv6. */
const ADDRESS_WITHIN = /^(?=.*:)(?:::ffff:)?([\d.]+)(?::\d+)?$/;

/** Bowser names a browser that it does not know after the start of its agent, which could be anything. */
const KNOWN_BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

function botName(agent: string): string {
  const withoutContact = agent.replace(/https?:\S*|\S*@\S*/g, '');
  const name = /\b[a-z-]*(?:bot|spider|crawler|headless)[a-z-]*|^(?!Mozilla)[a-z][a-z_-]*/i.exec(withoutContact)?.[0];
  return name?.slice(0, 40) ?? 'Other';
}

const describeAgent = remember((agent) => {
  if (agent === '' || isbot(agent)) return { browser: '', system: '', device: '', bot: agent && botName(agent) };
  const { browser, os, platform } = Bowser.parse(agent);
  return {
    browser: browser.name && KNOWN_BROWSERS.has(browser.name) ? browser.name : 'Other',
    system: os.name ?? '',
    device: platform.type ?? '',
    bot: '',
  };
});

export const utcDayOf = ({ startMs }: LoggedRequest) => Math.floor(startMs / 86_400_000);

let countries: Reader<Response & { country_code?: string }> | undefined;

function countryOf(address: string): string {
  // The database has one record for each country, so the cache stays small.
  countries ??= new Reader(readFileSync(createRequire(packagePath('package.json')).resolve(COUNTRY_DATABASE)), {
    cache: new Map(),
  });
  const country = isIP(address) && countries.get(address)?.country_code;
  return country && !NOWHERE.test(address) ? country : '';
}

/** `identity` is the day, the address and the agent. Only its `visitorHash` is stored. */
type Client = Omit<Entry<'client'>, 'visitor'> & { identity: string };

/** 32 bits tell a day's visitors apart, and are too few to single out one address and agent among all possible. */
export const visitorHash = (identity: string, visitorKey: string) =>
  Number.parseInt(hash('sha256', `${visitorKey} ${identity}`).slice(0, 8), 16) | 0;

let agentsNumbered = 0;
/** Stands for an agent in a key, which is then quick to hash. */
const numberOf = remember(() => String(agentsNumbered++));

export function byClient(): Grouping<Client> {
  const { trustedProxies } = settings;
  const describe = (request: LoggedRequest): Client => {
    const { client, agent } = request;
    const hop = client.includes(',') ? clientAddress(client, trustedProxies) : client;
    const address = ADDRESS_WITHIN.exec(hop)?.[1] ?? hop;
    const { browser, system, device, bot } = describeAgent(agent.slice(0, MAX_AGENT_LENGTH));
    const identity = `${utcDayOf(request)} ${address} ${agent}`;
    return { browser, system, device, bot, country: countryOf(address), identity };
  };
  return {
    keyOf: (request) => `${utcDayOf(request)} ${numberOf(request.agent)} ${request.client}`,
    remembered: 0,
    describe,
  };
}
