import { HOUR_MS } from '@/platform/days';

/** The dashboard around a spike or an outage, with enough on each side to show the usual. */
export function dashboardPath({ from, to }: { from: string; to: string }, filters: string[] = []): string {
  const marginMs = Math.ceil((Date.parse(to) - Date.parse(from)) / 2 / HOUR_MS) * HOUR_MS;
  const query = new URLSearchParams({
    from: new Date(Date.parse(from) - marginMs).toISOString(),
    to: new Date(Date.parse(to) + marginMs).toISOString(),
  });
  for (const filter of filters) query.append('filter', filter);
  return `/traffic?${query}`;
}
