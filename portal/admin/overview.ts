import { z } from 'zod';
import { stillOpen } from '@/accounts/invitations';
import { siteAccess } from '@/accounts/site-access';
import { listStorage } from '@/accounts/storage';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { logHealth } from '@/ingest/log-health';
import { database } from '@/platform/database/client';
import { GIGABYTE } from '@/platform/sizes';
import { listWebhooks } from '@/portal/webhooks';
import { diskSpace } from './stores';
import { unlessAway } from './unless-away';

export const LOW_DISK_GIGABYTES = 2;
export const NEARLY_FULL = 0.9;

/** Each with the page that deals with it, the most urgent first. */
const CONCERNS = {
  mongoAway: '/admin/logs',
  diskLow: '/admin/storage',
  logsBehind: '/admin/logs',
  webhooksFailing: '/admin/webhooks',
  mailStuck: null,
  signUpOpen: '/admin/access',
  quotasFull: '/admin/storage',
  linesRejected: '/admin/logs',
  headersMissing: '/admin/logs',
} as const;
type ConcernKind = keyof typeof CONCERNS;
const KINDS = Object.keys(CONCERNS) as ConcernKind[];

export const overviewSchema = z.object({
  concerns: z.array(z.object({ kind: z.enum(KINDS), count: z.int(), page: z.string().nullable() })),
  counts: z.object({ people: z.int(), team: z.int(), banned: z.int(), invitations: z.int(), tokens: z.int() }),
});
type Overview = z.output<typeof overviewSchema>;

export async function listConcerns(viewer: Viewer): Promise<Overview['concerns']> {
  requireRole(viewer, 'admin');
  const { value: logs = [], away } = await unlessAway(logHealth());
  const { signUp, tracker } = siteAccess();
  const hooks = await listWebhooks(viewer);
  const counts: Record<ConcernKind, number> = {
    mongoAway: Number(away !== undefined),
    diskLow: Number((await diskSpace(viewer)).freeBytes < LOW_DISK_GIGABYTES * GIGABYTE),
    logsBehind: logs.filter(({ follower }) => follower?.isBehind || follower?.problem).length,
    webhooksFailing: hooks.filter(({ deliveries }) => {
      const latest = deliveries.find(({ state, failure }) => state !== 'waiting' || failure);
      return latest && latest.state !== 'delivered';
    }).length,
    mailStuck:
      (await database().accountMail.count({ where: { attempts: { gt: 0 } } })) +
      (await database().notification.count({ where: { mailDueAt: { not: null }, mailAttempts: { gt: 0 } } })),
    signUpOpen: Number(tracker === 'members' && signUp === 'open'),
    quotasFull: (await listStorage(viewer)).filter((one) => one.usedBytes > one.quotaBytes * NEARLY_FULL).length,
    linesRejected: logs.reduce((sum, { rejected }) => sum + rejected, 0),
    headersMissing: logs.filter(({ follower, missingHeaders }) => follower && missingHeaders.length > 0).length,
  };
  return KINDS.filter((kind) => counts[kind] > 0).map((kind) => ({ kind, count: counts[kind], page: CONCERNS[kind] }));
}

export async function countPeople(viewer: Viewer): Promise<Overview['counts']> {
  requireRole(viewer, 'admin');
  const { user, invitation, apiToken } = database();
  return {
    people: await user.count(),
    team: await user.count({ where: { role: { not: 'tester' } } }),
    banned: await user.count({ where: { bannedAt: { not: null } } }),
    invitations: await invitation.count({ where: stillOpen() }),
    tokens: await apiToken.count(),
  };
}
