import { buckets, sites } from '@/ingest/format/collections';
import { domainOf, NOT_LOGGED } from '@/ingest/format/dimensions';
import { settings } from '@/platform/settings';

export type ReferrerKind = 'external' | 'internal' | 'direct' | 'notLogged';

export interface ReferrerClassifier {
  kindOf(domain: string): ReferrerKind;
  /** False if no log named a host and no --site did, so that the site's own pages pass for other sites. */
  knowsOwnHosts: boolean;
  /** But for the subdomains of a --site that served nothing. */
  ownHosts: Set<string>;
}

/** Decided at each report and never stored, so a host that turns out to be ours is ours in older requests too. */
export async function referrerClassifier(): Promise<ReferrerClassifier> {
  const [served, named] = await Promise.all([(await buckets()).distinct('served'), (await sites()).distinct('_id')]);
  const ours = new Set([...served, ...[...named, new URL(settings.origin).hostname].map(domainOf)]);
  const kindOf = (domain: string) => {
    if (domain === '') return 'direct';
    if (domain === NOT_LOGGED) return 'notLogged';
    return ours.has(domain) || named.some((site) => domain.endsWith(`.${site}`)) ? 'internal' : 'external';
  };
  return { kindOf, ownHosts: ours, knowsOwnHosts: [...served, ...named].some(Boolean) };
}
