import { type PackedList, packInts, unpackInts } from './summary';

interface Stretch {
  pairs: ArrayLike<number>;
  start: number;
  end: number;
  next: Stretch | undefined;
}

export interface Counted {
  value: string;
  /** Never more than it really has. */
  requests: number;
  /** The part of the list's floor that does not apply to it, since it was listed when the floor rose. */
  exempt: number;
  /** Pairs of slot and requests, if they are kept. A slot may recur. */
  series: number[] | undefined;
  /** Those in summaries are not copied, since few values' are ever asked for. */
  packedSeries: Stretch | undefined;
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
      counted = { value, requests: 0, exempt: 0, series: undefined, packedSeries: undefined };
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
    // Equals go together, unless that leaves next to nothing to show.
    let spared = most / 5 - bounds.filter((bound) => bound > floor).length;
    this.counted.clear();
    all.forEach((counted, index) => {
      counted.exempt += floor - this.floor;
      const bound = bounds[index] as number;
      if (bound > floor || (bound === floor && spared-- >= 1)) this.counted.set(counted.value, counted);
    });
    this.floor = floor;
  }

  addPacked(packed: PackedList, withSeries = false, wants?: (value: string) => boolean): void {
    const { floor } = packed;
    const values: string[] = JSON.parse(packed.values);
    const counts = unpackInts(packed.counts);
    const pairs = withSeries ? unpackInts(packed.series) : undefined;
    for (let index = 0, end = 0; index < values.length; index++) {
      const start = end;
      end += 2 * (counts[3 * index + 2] as number);
      if (wants && !wants(values[index] as string)) continue;
      const counted = this.of(values[index] as string);
      counted.requests += counts[3 * index] as number;
      counted.exempt += floor - (counts[3 * index + 1] as number);
      if (pairs) counted.packedSeries = { pairs, start, end, next: counted.packedSeries };
    }
    this.floor += floor;
  }

  pack(withSeries = false): PackedList {
    const [counts, pairs]: [number[], number[]] = [[], []];
    for (const counted of this.counted.values()) {
      const bySlot = withSeries && counted.series ? sumsOfSeries(counted) : undefined;
      counts.push(counted.requests, this.slackOf(counted), bySlot?.size ?? 0);
      bySlot?.forEach((requests, slot) => void pairs.push(slot, requests));
    }
    // As BSON does for the buckets, where a text was cut between the halves of a character.
    const values = JSON.stringify(Array.from(this.counted.keys(), (value) => value.toWellFormed()));
    return { values, counts: packInts(counts), series: packInts(pairs), floor: this.floor };
  }
}

/** A value's requests in each slot, or in each of the steps that those belong to. */
export function sumsOfSeries({ series = [], packedSeries }: Counted, stepOf = (slot: number) => slot) {
  const sums = new Map<number, number>();
  const fromRows: Stretch = { pairs: series, start: 0, end: series.length, next: packedSeries };
  for (let stretch: Stretch | undefined = fromRows; stretch; stretch = stretch.next) {
    const { pairs, start, end } = stretch;
    for (let at = start; at < end; at += 2) {
      const step = stepOf(pairs[at] as number);
      sums.set(step, (sums.get(step) ?? 0) + (pairs[at + 1] as number));
    }
  }
  return sums;
}
