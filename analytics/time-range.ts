import type { Range } from '@/ingest/format/summary';
import { DAY_MS, HOUR_MS, MINUTE_MS, type TimeZone } from '@/platform/days';

export const PRESETS = ['1h', '24h', '7d', '30d', 'all'] as const;
export type Preset = (typeof PRESETS)[number];

export type { Range };

export const STEPS = ['minute', 'quarter', 'hour', 'day', 'month'] as const;
export type Step = (typeof STEPS)[number];

const FIXED_STEP_MS = { minute: MINUTE_MS, quarter: 15 * MINUTE_MS, hour: HOUR_MS };

/** The whole days that hold both instants and all between. */
export function daysAround(firstMs: number, lastMs: number, zone: TimeZone): Range {
  return { fromMs: zone.startOfDay(firstMs), toMs: zone.startOfDay(lastMs, 1) };
}

/** A preset ends with the step that is under way. */
export function presetRange(preset: Exclude<Preset, 'all'>, nowMs: number, zone: TimeZone): Range {
  if (preset === '7d' || preset === '30d') {
    const toMs = preset === '7d' ? nextEdge(nowMs, 'hour', zone) : zone.startOfDay(nowMs, 1);
    return { fromMs: zone.startOfDay(nowMs, 1 - Number.parseInt(preset, 10)), toMs };
  }
  const toMs = nextEdge(nowMs, preset === '1h' ? 'minute' : 'quarter', zone);
  return { fromMs: toMs - Number.parseInt(preset, 10) * HOUR_MS, toMs };
}

/** The finest step that gives a chart no more than some 400 points, but for ranges of decades. */
export function stepFor({ fromMs, toMs }: Range): Step {
  const span = toMs - fromMs;
  if (span <= 3 * HOUR_MS) return 'minute';
  if (span <= 2 * DAY_MS) return 'quarter';
  if (span <= 14 * DAY_MS) return 'hour';
  return span <= 400 * DAY_MS ? 'day' : 'month';
}

function nextEdge(ms: number, step: Step, zone: TimeZone): number {
  if (step === 'day') return zone.startOfDay(ms, 1);
  const clock = new Date(zone.wallClock(ms));
  if (step === 'month') return zone.instant(Date.UTC(clock.getUTCFullYear(), clock.getUTCMonth() + 1));
  return ms + FIXED_STEP_MS[step] - (clock.getTime() % FIXED_STEP_MS[step]);
}

/** When each step of a range begins, on the zone's clock. */
export function stepStarts({ fromMs, toMs }: Range, step: Step, zone: TimeZone): number[] {
  const starts: number[] = [];
  for (let ms = fromMs; ms < toMs; ms = nextEdge(ms, step, zone)) starts.push(ms);
  return starts;
}

/** As long a range just before. One that begins at midnight goes back by whole days, so that like hours are compared. */
export function previousRange({ fromMs, toMs }: Range, zone: TimeZone): Range {
  if (fromMs !== zone.startOfDay(fromMs) || toMs < zone.startOfDay(fromMs, 1))
    return { fromMs: 2 * fromMs - toMs, toMs: fromMs };
  const days = Math.round((zone.startOfDay(toMs - 1, 1) - fromMs) / DAY_MS);
  const isWhole = toMs === zone.startOfDay(toMs);
  return {
    fromMs: zone.startOfDay(fromMs, -days),
    toMs: isWhole ? fromMs : zone.instant(zone.wallClock(toMs) - days * DAY_MS),
  };
}

/** The index of the last of some ascending times that is no later than `ms`, or 0. */
export function indexAt(startsMs: number[], ms: number): number {
  let [low, high] = [0, startsMs.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((startsMs[middle] as number) <= ms) low = middle;
    else high = middle - 1;
  }
  return low;
}
