import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { TimeZone } from '@/platform/days';
import { presetRange } from './time-range';
import { everything, requestsPerSlot } from './traffic-reads';

/** The requests of /traffic?range=24h, bots and assets included. Refuses as `unavailable` when MongoDB is away. */
export async function requestsInLast24Hours(viewer: Viewer, nowMs = Date.now()): Promise<number> {
  requireRole(viewer, 'staff');
  const lastDay = everything(presetRange('24h', nowMs, new TimeZone('UTC')));
  const bySlot = await whileMongoAnswers(() => requestsPerSlot(lastDay));
  return [...bySlot.values()].reduce((sum, requests) => sum + requests, 0);
}
