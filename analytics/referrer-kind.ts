import { buckets, sites } from '@/ingest/format/collections';
import { domainOf, NOT_LOGGED } from '@/ingest/format/dimensions';
import { settings } from '@/platform/settings';

export type ReferrerKind = 'external' | 'internal' | 'direct' | 'notLogged';

/** Decided at each report and never stored, so a host that turns out to be ours is ours in older requests too. */
export async function referrerClassifier(): Promise<(domain: string) => ReferrerKind> {
  const [served, named] = await Promise.all([(await buckets()).distinct('served'), (await sites()).distinct('_id')]);
  const ours = new Set([...served, ...[...named, new URL(settings.origin).hostname].map(domainOf)]);
  return (domain) => {
    if (domain === '') return 'direct';
    if (domain === NOT_LOGGED) return 'notLogged';
    return ours.has(domain) || named.some((site) => domain.endsWith(`.${site}`)) ? 'internal' : 'external';
  };
}
