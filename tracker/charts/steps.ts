import { DAY_MS, TimeZone } from '@/platform/days';
import type { ChartQuery, TicketCharts } from './schemas';

const MOST_DAYS = 60;
const MOST_DAYS_IN_WEEKS = 400;
/** An import with a wrong date must not stretch the chart over centuries. */
const LONGEST_DAYS = 30 * 365;

export interface Steps {
  step: TicketCharts['step'];
  /** The first day of each, as YYYY-MM-DD, and the instant at which it begins. */
  days: string[];
  startsMs: number[];
}

/** Whole days, weeks from Monday or months of the zone, up to the one under way. */
export function stepsOf({ range, timezone }: ChartQuery, oldestMs: number, nowMs: number): Steps {
  const zone = new TimeZone(timezone);
  const dayOf = (ms: number) => Date.parse(zone.dateOf(ms));
  const today = dayOf(nowMs);
  const length =
    range === 'all'
      ? (today - dayOf(Math.max(oldestMs, nowMs - LONGEST_DAYS * DAY_MS))) / DAY_MS + 1
      : Number.parseInt(range, 10);
  const step = length <= MOST_DAYS ? 'day' : length <= MOST_DAYS_IN_WEEKS ? 'week' : 'month';

  const day = new Date(today - (length - 1) * DAY_MS);
  if (step === 'week') day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7));
  if (step === 'month') day.setUTCDate(1);
  const steps: Steps = { step, days: [], startsMs: [] };
  while (+day <= today) {
    steps.days.push(day.toISOString().slice(0, 10));
    steps.startsMs.push(zone.instant(+day));
    if (step === 'month') day.setUTCMonth(day.getUTCMonth() + 1);
    else day.setUTCDate(day.getUTCDate() + (step === 'week' ? 7 : 1));
  }
  return steps;
}

/** How many of the rising `edges` are at or below `value`. */
export function edgesPassed(edges: number[], value: number): number {
  let low = 0;
  for (let high = edges.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (edges[middle]! <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
