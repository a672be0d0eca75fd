import { HOUR_MS } from '@/platform/days';
import type { Spike } from './spikes/figures';
import type { Outage } from './status/figures';
import { filtersOf } from './status/subject';

/** A spike or an outage. */
export type Finding = { from: string; to: string } & (
  | Pick<Spike, 'counted' | 'causes'>
  | Pick<Outage, 'subject' | 'cause'>
);

/** The dashboard begins with visitors and leaves out bots and assets, so some findings would not show on it. */
function viewOf(finding: Finding): Record<string, string> {
  const all = { bots: 'show', assets: 'show', metric: 'requests' };
  if ('subject' in finding) return finding.cause === 'unrouted' ? all : { ...all, metric: 'errorRate' };
  // Programs that call an API or fetch a file count as bots.
  if (finding.counted === 'requests') return all;
  return finding.causes.some(({ dimension }) => dimension === 'bot') ? { bots: 'show', metric: 'requests' } : {};
}

/** The dashboard's parameters for a finding, with enough time on each side to show the usual. */
export function zoomOn(finding: Finding): Record<string, string> {
  const [fromMs, toMs] = [Date.parse(finding.from), Date.parse(finding.to)];
  const marginMs = Math.ceil((toMs - fromMs) / 2 / HOUR_MS) * HOUR_MS;
  const [from, to] = [new Date(fromMs - marginMs).toISOString(), new Date(toMs + marginMs).toISOString()];
  return { from, to, ...viewOf(finding) };
}

export function dashboardPath(finding: Finding): string {
  const query = new URLSearchParams(zoomOn(finding));
  if ('subject' in finding) for (const filter of filtersOf(finding.subject)) query.append('filter', filter);
  return `/traffic?${query}`;
}
