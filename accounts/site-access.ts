import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { database } from '@/platform/database/client';
import { readRows } from '@/platform/database/reader';
import { parseInput } from '@/platform/parse-input';
import { audit } from './audit';
import { requireRole, type Viewer } from './viewer';

export const siteAccessSchema = z.strictObject({
  signUp: z.enum(['open', 'invitation']).describe('Whether a new account needs an invitation'),
  tracker: z.enum(['public', 'members']).describe('Whether visitors see the tracker'),
});
export type SiteAccess = z.output<typeof siteAccessSchema>;

const OPEN: SiteAccess = { signUp: 'open', tracker: 'public' };

/** What an admin has opened or closed. It is read anew each time, as several processes render pages. */
export const siteAccess = (): SiteAccess => readRows<SiteAccess>('SELECT signUp, tracker FROM SiteAccess')[0] ?? OPEN;

/** False for a visitor in a closed beta. */
export const maySeeTracker = (viewer: Viewer): boolean => viewer !== null || siteAccess().tracker === 'public';

export function requireTrackerAccess(viewer: Viewer): void {
  if (!maySeeTracker(viewer)) requireRole(viewer, 'tester');
}

export async function setSiteAccess(viewer: Viewer, input: unknown): Promise<SiteAccess> {
  const admin = requireRole(viewer, 'admin');
  const given = parseInput(siteAccessSchema.partial(), input);
  await database().$transaction(async (transaction) => {
    const before = siteAccess();
    const after = { ...before, ...given };
    if (isDeepStrictEqual(before, after)) return;
    await transaction.siteAccess.upsert({ where: { id: 1 }, create: { id: 1, ...after }, update: after });
    await audit(transaction, admin, 'access.changed', { detail: after });
  });
  return siteAccess();
}
