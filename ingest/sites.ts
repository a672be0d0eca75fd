import { Refusal } from '@/platform/refusal';
import { hostIn } from './enrich/origin';
import { sites } from './format/collections';

/** The host in what was given as --site, which may be a whole URL. */
export function parseSite(given: string): string {
  const host = given.includes(',') ? '' : hostIn(given.replace(/^\*?\./, '')).replace(/\.$/, '');
  if (!host) throw new Refusal('invalid', `A site (--site) is one host, such as example.com, not "${given}".`);
  return host;
}

/** From now on these hosts and their subdomains are no external referrers, in requests already stored too. */
export async function rememberSites(hosts: string[], onNew?: (host: string) => Promise<void>): Promise<void> {
  for (const _id of hosts) {
    const { upsertedCount } = await (await sites()).replaceOne({ _id }, {}, { upsert: true });
    if (upsertedCount > 0) await onNew?.(_id);
  }
}
