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
const QUIET_HOURS = 3;
const QUIET_SPREADS = 5;
const QUIET_RATIO = 4;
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

/** For each day, how far the site's own ups and downs of the last weeks spread. */
function dailySpreads(deviations: Series): number[] {
  // The windows overlap, so one an hour says as much as all.
  const hourly = deviations.filter((_, slot) => slot % HOUR_SLOTS === 0);
  return Array.from({ length: Math.ceil(deviations.length / DAY_SLOTS) }, (_, day) => {
    const firstDay = Math.max(0, day + 1 - HISTORY_DAYS);
    const recent = sortedKnown(hourly.subarray(firstDay * 24, (firstDay + HISTORY_DAYS) * 24));
    return quantile(recent, 0.7) / SIZE_AT_70 || 0;
  });
}

/** A scale on which ordinary ups and downs have one size at any level, and what rise on it is far beyond their spread. */
interface Measure {
  scaled(count: number): number;
  threshold(spread: number): number;
}

const byRatio = (cushion: number): Measure => ({
  scaled: (count) => Math.log(count + cushion),
  threshold: (spread) => Math.min(Math.log(SURE_RATIO), Math.max(Math.log(LEAST_RATIO), SPREADS * spread)),
});

/** Where visits are few, it is chance that moves their number, by its square root. */
const BY_CHANCE: Measure = {
  scaled: Math.sqrt,
  threshold: (spread) => Math.max(Math.sqrt(LEAST_CUSHION), QUIET_SPREADS * spread),
};

/** Whether the window around each slot is far above the usual. */
function unusualWindows(windows: Series, usual: Series, measure: Measure): (slot: number) => boolean {
  const rise = (slot: number, from: number) => measure.scaled(windows[slot] as number) - measure.scaled(from);
  const thresholds = dailySpreads(
    usual.map((count, slot) => (count + (windows[slot] as number) > 0 ? Math.abs(rise(slot, count)) : Number.NaN)),
  ).map(measure.threshold);
  return (slot) => {
    const threshold = thresholds[Math.floor(slot / DAY_SLOTS)] as number;
    if (!(rise(slot, usual[slot] as number) > threshold)) return false;
    // Daylight saving moves a site's whole rhythm by an hour.
    const near = usual.subarray(Math.max(0, slot - HOUR_SLOTS), slot + HOUR_SLOTS + 1);
    return near.every((count) => Number.isNaN(count) || rise(slot, count) > threshold);
  };
}

/** One hour of a quiet site has too few visits to tell by. Whether a slot is in the busy part of several high ones. */
function unusualQuietHours(counts: Series, hours: Series, cushion: number): (slot: number) => boolean {
  const windows = windowSums(counts, QUIET_HOURS * HOUR_SLOTS);
  const usual = usualCounts(windows, cushion);
  const isHigh = unusualWindows(windows, usual, BY_CHANCE);
  return (slot) => {
    const [count, usualCount] = [windows[slot] as number, usual[slot] as number];
    const isBusyPart = (hours[slot] as number) * QUIET_HOURS >= count;
    return usualCount < QUIET_HOURS * cushion && count > QUIET_RATIO * usualCount && isBusyPart && isHigh(slot);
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

/** Finds the stretches that hold far more than they usually do. */
export function detectSpikes(counts: Series): Surge[] {
  const cushion = Math.max(LEAST_CUSHION, CUSHION_VISITS * requestsPerVisit(counts));
  const hours = windowSums(counts, HOUR_SLOTS);
  const usualHours = usualCounts(hours, cushion);
  const isHighHour = unusualWindows(hours, usualHours, byRatio(cushion));
  const isHighSlot = unusualWindows(counts, usualCounts(counts, cushion), byRatio(cushion));
  const areHighHours = unusualQuietHours(counts, hours, cushion);
  const expected = usualHours.map((count) => count / HOUR_SLOTS);
  const gains = counts.map((count, slot) => count - LASTING_RATIO * (expected[slot] as number) - cushion / 16);

  const found: { from: number; to: number }[] = [];
  for (let slot = 0; slot < counts.length; slot++) {
    const gain = gains[slot] as number;
    if (!((gain > cushion / 4 && (isHighHour(slot) || isHighSlot(slot))) || (gain > 0 && areHighHours(slot)))) continue;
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
