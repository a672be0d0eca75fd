import { type PackedList, packInts, unpackInts } from './summary';

export interface Counted {
  value: string;
  /** Never more than it really has. */
  requests: number;
  /** The part of the list's floor that does not apply to it, since it was listed when the floor rose. */
  exempt: number;
  /** Pairs of slot and requests, if they are kept. A slot may recur. */
  series: number[] | undefined;
}

/** The value at `rank`, from 0, among numbers ordered from the largest. */
export const largestAt = (numbers: number[], rank: number) => new Float64Array(numbers).sort().at(-1 - rank) ?? 0;

/** Requests for each value of one dimension. Rare values may be dropped, and it then knows how wrong each count can be. */
export class ValueCounts {
  readonly counted = new Map<string, Counted>();
  /** No value that is missing has more requests than this. */
  floor = 0;

  /** How many more requests a value may have than were counted. */
  slackOf(counted: Counted | undefined): number {
    return this.floor - (counted?.exempt ?? 0);
  }

  of(value: string): Counted {
    let counted = this.counted.get(value);
    if (!counted) {
      counted = { value, requests: 0, exempt: 0, series: undefined };
      this.counted.set(value, counted);
    }
    return counted;
  }

  /** Drops the rarest values, until no more than `most` are left. */
  cut(most: number): void {
    if (this.counted.size <= most) return;
    const all = [...this.counted.values()];
    const bounds = all.map((counted) => counted.requests + this.slackOf(counted));
    const floor = largestAt(bounds, most);
    this.counted.clear();
    all.forEach((counted, index) => {
      counted.exempt += floor - this.floor;
      if ((bounds[index] as number) > floor) this.counted.set(counted.value, counted);
    });
    this.floor = floor;
  }

  /** Its series are kept only if `firstSlot` is given, which they count from. */
  addPacked(packed: PackedList, firstSlot: number | undefined, wants?: (value: string) => boolean): void {
    const { values, floor } = packed;
    const counts = unpackInts(packed.counts);
    const pairs = firstSlot === undefined ? undefined : unpackInts(packed.series);
    for (let index = 0, end = 0; index < values.length; index++) {
      const start = end;
      end += 2 * (counts[3 * index + 2] as number);
      if (wants && !wants(values[index] as string)) continue;
      const counted = this.of(values[index] as string);
      counted.requests += counts[3 * index] as number;
      counted.exempt += floor - (counts[3 * index + 1] as number);
      if (!pairs) continue;
      counted.series ??= [];
      for (let at = start; at < end; at += 2) {
        counted.series.push((firstSlot as number) + (pairs[at] as number), pairs[at + 1] as number);
      }
    }
    this.floor += floor;
  }

  pack(most: number, firstSlot: number): PackedList {
    this.cut(most);
    const [counts, pairs]: [number[], number[]] = [[], []];
    for (const counted of this.counted.values()) {
      const bySlot = counted.series && sumsOfSeries(counted.series);
      counts.push(counted.requests, this.slackOf(counted), bySlot?.size ?? 0);
      bySlot?.forEach((requests, slot) => void pairs.push(slot - firstSlot, requests));
    }
    return { values: [...this.counted.keys()], counts: packInts(counts), series: packInts(pairs), floor: this.floor };
  }
}

/** The requests in each slot of a series, or in each of the steps that its slots belong to. */
export function sumsOfSeries(series: number[], stepOf = (slot: number) => slot): Map<number, number> {
  const sums = new Map<number, number>();
  for (let at = 0; at < series.length; at += 2) {
    const step = stepOf(series[at] as number);
    sums.set(step, (sums.get(step) ?? 0) + (series[at + 1] as number));
  }
  return sums;
}
