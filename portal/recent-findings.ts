import { requireRole, type Viewer } from '@/accounts/viewer';
import type { Spike } from '@/analytics/spikes/figures';
import { findSpikes } from '@/analytics/spikes/find-spikes';
import type { Outage } from '@/analytics/status/figures';
import { findOutages } from '@/analytics/status/find-outages';
import { storedRange } from '@/analytics/stored-range';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { DAY_MS } from '@/platform/days';

export type Finding = Spike | Outage;

const isOngoing = (finding: Finding) => 'recovered' in finding && !finding.recovered;

/** The spikes and outages of the last seven days: what is still failing, and then the newest. Null without traffic. */
export async function recentFindings(viewer: Viewer, nowMs = Date.now()): Promise<Finding[] | null> {
  requireRole(viewer, 'staff');
  if (!(await whileMongoAnswers(storedRange))) return null;
  const week = { fromMs: nowMs - 7 * DAY_MS, toMs: nowMs };
  const findings = (await Promise.all([findOutages(week), findSpikes(week)])).flat();
  return findings.sort((a, b) => Number(isOngoing(b)) - Number(isOngoing(a)) || b.from.localeCompare(a.from));
}
