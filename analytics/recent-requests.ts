import type { Viewer } from '@/accounts/viewer';
import { TimeZone } from '@/platform/days';
import { presetRange } from './time-range';
import { trafficReport } from './traffic-report';

/** The figure of /traffic?range=24h. Refuses as `unavailable` when MongoDB is away. */
export async function requestsInLast24Hours(viewer: Viewer, nowMs = Date.now()): Promise<number> {
  const { fromMs, toMs } = presetRange('24h', nowMs, new TimeZone('UTC'));
  const range = { from: new Date(fromMs).toISOString(), to: new Date(toMs).toISOString() };
  return (await trafficReport(viewer, range)).requests;
}
