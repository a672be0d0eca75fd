import { DAY_SLOTS, HISTORY_DAYS, HOUR_SLOTS, quantile, type Series, usualCounts, windowSums } from './baseline';

/** Slots of a series, `to` not included. */
export interface Surge {
  from: number;
  to: number;
  requests: number;
  expected: number;
}

const SPREADS = 3.6;
const LEAST_RATIO = 2.5;
const SURE_RATIO = 6;
/** A spike lasts while traffic is this many times the usual. */
const LASTING_RATIO = 2;
/** A high spike begins at this, so that a busy morning does not become part of it. */
const BEGINNING_RATIO = 3.5;
const LONGEST_LULL_SLOTS = HOUR_SLOTS;
const CUSHION_VISITS = 4;
const LEAST_CUSHION = 20;
/** The median of the square of a normal variable, and the 70th percentile of its size. */
const SQUARE_MEDIAN = 0.455;
const SIZE_AT_70 = 1.036;

const sortedKnown = (series: Series) => series.filter((value) => !Number.isNaN(value)).sort();

/** Requests come in clumps, a page with its assets. How much neighbouring slots differ tells a clump's size. */
function requestsPerVisit(counts: Series): number {
  const differences = counts.map((count, slot) => {
    const next = counts[slot + 1] ?? Number.NaN;
    return (count - next) ** 2 / (count + next);
  });
  return quantile(sortedKnown(differences), 0.5) / SQUARE_MEDIAN || 0;
}

/** For each day, the logarithm of the ratio that the site's own ups and downs of the last weeks do not reach. */
function dailyThresholds(deviations: Series): number[] {
  // Hourly windows overlap, so every fourth says as much as all.
  const hourly = deviations.filter((_, slot) => slot % HOUR_SLOTS === 0);
  return Array.from({ length: Math.ceil(deviations.length / DAY_SLOTS) }, (_, day) => {
    const firstDay = Math.max(0, day + 1 - HISTORY_DAYS);
    const recent = sortedKnown(hourly.subarray(firstDay * 24, (firstDay + HISTORY_DAYS) * 24));
    const spread = quantile(recent, 0.7) / SIZE_AT_70 || 0;
    return Math.min(Math.log(SURE_RATIO), Math.max(Math.log(LEAST_RATIO), SPREADS * spread));
  });
}

/** Whether the window around each slot is far above the usual. */
function unusualWindows(windows: Series, usual: Series, cushion: number): (slot: number) => boolean {
  const logRatio = (slot: number, to: number) => Math.log(((windows[slot] as number) + cushion) / (to + cushion));
  const thresholds = dailyThresholds(
    usual.map((count, slot) => (count + (windows[slot] as number) > 0 ? Math.abs(logRatio(slot, count)) : Number.NaN)),
  );
  return (slot) => {
    const threshold = thresholds[Math.floor(slot / DAY_SLOTS)] as number;
    if (!(logRatio(slot, usual[slot] as number) > threshold)) return false;
    // Daylight saving moves a site's whole rhythm by an hour.
    const near = usual.subarray(Math.max(0, slot - HOUR_SLOTS), slot + HOUR_SLOTS + 1);
    return near.every((count) => Number.isNaN(count) || logRatio(slot, count) > threshold);
  };
}

/** The last slot, going from `start` in one direction, up to which the gains add up to the most. */
function reach(gains: Series, start: number, direction: 1 | -1): number {
  let [best, sinceBest] = [start, 0];
  for (let slot = start + direction; Math.abs(slot - best) <= LONGEST_LULL_SLOTS; slot += direction) {
    sinceBest += gains[slot] ?? Number.NaN;
    if (sinceBest > 0) [best, sinceBest] = [slot, 0];
  }
  return best;
}

const sum = (series: Series, from: number, to: number) =>
  series.subarray(from, to).reduce((total, value) => total + (value || 0), 0);

/** Finds the stretches in which an hour, or a single slot, holds far more than it usually does. */
export function detectSpikes(counts: Series): Surge[] {
  const cushion = Math.max(LEAST_CUSHION, CUSHION_VISITS * requestsPerVisit(counts));
  const hours = windowSums(counts, HOUR_SLOTS);
  const usualHours = usualCounts(hours, cushion);
  const isHighHour = unusualWindows(hours, usualHours, cushion);
  const isHighSlot = unusualWindows(counts, usualCounts(counts, cushion), cushion);
  const expected = usualHours.map((count) => count / HOUR_SLOTS);
  const gains = counts.map((count, slot) => count - LASTING_RATIO * (expected[slot] as number) - cushion / 16);

  const found: { from: number; to: number }[] = [];
  for (let slot = 0; slot < counts.length; slot++) {
    if (!((gains[slot] as number) > cushion / 4 && (isHighHour(slot) || isHighSlot(slot)))) continue;
    const [earliest, to] = [reach(gains, slot, -1), reach(gains, slot, 1) + 1];
    const ratios = counts
      .slice(earliest, to)
      .map((count, at) => count / ((expected[earliest + at] as number) + 1) || 0);
    const rise = Math.min(BEGINNING_RATIO, Math.sqrt(quantile(ratios.toSorted(), 1)));
    const from =
      earliest +
      Math.max(
        0,
        ratios.findIndex((ratio) => ratio >= rise),
      );
    const last = found.at(-1);
    if (last && from - last.to <= LONGEST_LULL_SLOTS) last.to = to;
    else found.push({ from, to });
    slot = to - 1;
  }
  return found.map(({ from, to }) => ({
    from,
    to,
    requests: sum(counts, from, to),
    expected: sum(expected, from, to),
  }));
}

/** How many slots away the same hours of a nearby day lie that held most nearly the usual number. */
export function typicalShift(counts: Series, { from, to, expected }: Surge): number {
  const nearestDays = Math.ceil((to - from) / DAY_SLOTS);
  const shifts = Array.from({ length: 7 }, (_, days) => (nearestDays + days) * DAY_SLOTS).flatMap((by) => [-by, by]);
  const miss = (by: number) => Math.abs(sum(counts, Math.max(0, from + by), Math.max(0, to + by)) - expected);
  return shifts.reduce((best, by) => (miss(by) < miss(best) ? by : best));
}

/** So long a silence is a gap in the log. A shorter one may be the night, and does little to a median. */
const SHORTEST_GAP_SLOTS = 20 * HOUR_SLOTS;

/** The series of `chosen` requests over the slots that `all` spans, with the gaps of `all`. It begins on a UTC day. */
export function seriesOf(chosen: Map<number, number>, all = chosen): { firstSlot: number; counts: Series } {
  const logged = Float64Array.from(all.keys()).sort();
  const firstSlot = Math.floor((logged[0] ?? 0) / DAY_SLOTS) * DAY_SLOTS;
  const counts = new Float64Array((logged.at(-1) ?? -1) + 1 - firstSlot).fill(Number.NaN);
  logged.forEach((slot, index) => {
    const previous = logged[index - 1] ?? Number.NEGATIVE_INFINITY;
    if (slot - previous <= SHORTEST_GAP_SLOTS) counts.fill(0, previous + 1 - firstSlot, slot - firstSlot);
    counts[slot - firstSlot] = chosen.get(slot) ?? 0;
  });
  return { firstSlot, counts };
}
