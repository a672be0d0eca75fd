import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { buckets, sites, whileMongoAnswers } from '@/ingest/format/collections';
import { parseSite, rememberSites } from '@/ingest/sites';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';

const MOST_SITES = 200;

export const newSite = z.strictObject({ host: line(2000).describe('A host, or an address on it') });

export const sitesSchema = z.object({
  named: z.array(z.string()).describe('Added here or with --site. Their subdomains count too'),
  found: z.array(z.string()).describe("Ours in any case: the hosts that the logs show as served, and the portal's"),
});
export type Sites = z.output<typeof sitesSchema>;

const namedSites = () => whileMongoAnswers(async () => (await sites()).distinct('_id'));

export async function listSites(viewer: Viewer): Promise<Sites> {
  requireRole(viewer, 'admin');
  const served = await whileMongoAnswers(async () => (await buckets()).distinct('served'));
  const found = new Set([...served, new URL(settings.origin).hostname].filter(Boolean));
  return { named: (await namedSites()).sort(), found: [...found].sort() };
}

export const auditNewSite = (actor: Member, host: string) => audit(database(), actor, 'site.added', { subject: host });

export async function addSite(viewer: Viewer, input: unknown): Promise<{ host: string }> {
  const admin = requireRole(viewer, 'admin');
  const host = parseSite(parseInput(newSite, input).host);
  const named = await namedSites();
  if (named.includes(host)) return { host };
  if (named.length >= MOST_SITES) throw new Refusal('tooLarge', `There may be ${MOST_SITES} sites. Remove one first.`);
  await whileMongoAnswers(() => rememberSites([host], () => auditNewSite(admin, host)));
  return { host };
}

export async function removeSite(viewer: Viewer, host: string): Promise<void> {
  const admin = requireRole(viewer, 'admin');
  const { deletedCount } = await whileMongoAnswers(async () => (await sites()).deleteOne({ _id: host }));
  if (deletedCount === 0) throw new Refusal('notFound', 'There is no such site.');
  await audit(database(), admin, 'site.removed', { subject: host });
}
