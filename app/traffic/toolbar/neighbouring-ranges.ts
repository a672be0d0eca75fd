import type { ShownRange } from '@/analytics/figures';
import { DAY_MS, TimeZone } from '@/platform/days';

/** Whether a range is told by its days alone. The last 7 days end with the present hour, but count as such. */
export function isWholeDays({ preset, from, to, timezone }: ShownRange): boolean {
  const zone = new TimeZone(timezone);
  return preset === '7d' || [from, to].map(Date.parse).every((ms) => zone.startOfDay(ms) === ms);
}

/** The range with each end moved by so many of its lengths, as parameters. Days stay whole when the clocks change. */
export function movedRange(range: ShownRange, startBy: number, endBy: number) {
  const isDays = isWholeDays(range);
  const [startMs, endMs] = isDays
    ? [Date.parse(range.firstDay), Date.parse(range.lastDay)]
    : [Date.parse(range.from), Date.parse(range.to)];
  const lengthMs = endMs - startMs + (isDays ? DAY_MS : 0);
  const from = new Date(startMs + startBy * lengthMs).toISOString();
  const to = new Date(endMs + endBy * lengthMs).toISOString();
  return isDays ? { from: from.slice(0, 10), through: to.slice(0, 10) } : { from, to };
}
