import { setTimeout as sleep } from 'node:timers/promises';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import type { TrafficDashboard } from './figures';
import { storedRevision } from './stored-range';
import { trafficDashboard } from './traffic-dashboard';

const LOOK_INTERVAL_MS = 500;

/** Gives the dashboard now, and again whenever what is stored has changed, until `stop` aborts. */
export async function* watchDashboard(
  viewer: Viewer,
  input: unknown,
  stop: AbortSignal,
): AsyncGenerator<TrafficDashboard> {
  requireRole(viewer, 'staff');
  for (let shown = ''; !stop.aborted; ) {
    const startedMs = Date.now();
    const revision = await whileMongoAnswers(storedRevision);
    if (revision !== shown) yield await trafficDashboard(viewer, input);
    shown = revision;
    // A slow report rests for as long, so that an open page never takes over half of the portal's time.
    await sleep(Math.max(LOOK_INTERVAL_MS, Date.now() - startedMs), undefined, { signal: stop }).catch(() => {});
  }
}
