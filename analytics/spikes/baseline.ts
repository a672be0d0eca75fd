import { SLOT_MS } from '@/ingest/format/summary';
import { DAY_MS, HOUR_MS } from '@/platform/days';

// A series has one count a slot, and NaN where the log has a gap. It is compared with itself whole days and weeks away,
// so no time zone enters.
export type Series = Float64Array;

export const HOUR_SLOTS = HOUR_MS / SLOT_MS;
export const DAY_SLOTS = DAY_MS / SLOT_MS;
export const HISTORY_DAYS = 28;

const DAILY_SAMPLES = 7;
const WEEKLY_SAMPLES = 4;
/** How much one day differs from the next by chance, as a logarithm. A weekday's own level counts only beyond this. */
const DAY_NOISE = 0.3;

/** Of numbers in rising order. */
export const quantile = (sorted: ArrayLike<number>, share: number) =>
  sorted[Math.floor((sorted.length - 1) * share)] ?? Number.NaN;

const median = (sorted: number[]) => (quantile(sorted, 0.5) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;

/** The sum of the `width` slots around each slot. Slots in gaps and past the ends add nothing. */
export function windowSums(series: Series, width: number): Series {
  const before = new Float64Array(series.length + 1);
  series.forEach((count, slot) => {
    before[slot + 1] = (before[slot] as number) + (count || 0);
  });
  return series.map((count, slot) => {
    const from = slot - (width >> 1);
    if (Number.isNaN(count)) return count;
    return (before[Math.min(series.length, from + width)] as number) - (before[Math.max(0, from)] as number);
  });
}

/** The values whole periods away from a slot, in rising order: earlier ones, and later ones only if those are too few. */
function samples(series: Series, slot: number, period: number, wanted: number): number[] {
  const found: number[] = [];
  for (let direction = -1; direction <= 1; direction += 2) {
    for (let away = period; away <= HISTORY_DAYS * DAY_SLOTS && found.length < wanted; away += period) {
      const value = series[slot + direction * away];
      if (value === undefined) break;
      if (Number.isNaN(value)) continue;
      let at = found.length;
      for (; at > 0 && (found[at - 1] as number) > value; at--) found[at] = found[at - 1] as number;
      found[at] = value;
    }
  }
  return found;
}

/**
 * What each window would usually hold, or NaN without a day to compare with. `cushion` is added to both sides of every
 * ratio, so that a few visits on a quiet site do not make a large one.
 */
export function usualCounts(windows: Series, cushion: number): Series {
  const daily = windows.map((count, slot) =>
    Number.isNaN(count) ? count : median(samples(windows, slot, DAY_SLOTS, DAILY_SAMPLES)),
  );
  const around = 6 * HOUR_SLOTS;
  const wideDaily = windowSums(daily, around);
  const levels = windowSums(windows, around).map((sum, slot) =>
    Math.log((sum + cushion) / ((wideDaily[slot] as number) + cushion)),
  );
  return daily.map((usualDay, slot) => {
    const weekLevels = samples(levels, slot, 7 * DAY_SLOTS, WEEKLY_SAMPLES);
    if (weekLevels.length === 0) return usualDay;
    const level = median(weekLevels);
    const sureLevel = Math.sign(level) * Math.max(0, Math.abs(level) - DAY_NOISE / Math.sqrt(weekLevels.length));
    const usual = usualDay * Math.exp(sureLevel);
    // A peak that comes at this hour of most weeks, such as a newsletter's, is too narrow to show in the level.
    const sameHours = samples(windows, slot, 7 * DAY_SLOTS, WEEKLY_SAMPLES);
    const weeklyPeak = sameHours.length > 1 ? quantile(sameHours, 0.5) : 0;
    return weeklyPeak > 2 * usual ? weeklyPeak : usual;
  });
}
