import { DIMENSIONS, type Dimension, recordOf } from '@/ingest/format/dimensions';
import { HeaderEvidence } from '@/ingest/format/missing-headers';
import type { Part } from './read-buckets';

export type Counts<Key = string> = Map<Key, number>;

export function addTo<Key>(counts: Counts<Key>, key: Key, count: number): void {
  if (count > 0) counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Largest first, and in a fixed order among equals. */
export function ranked(counts: Iterable<[string, number]>): [string, number][] {
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1));
}

/** Adds up parts: their totals, and their requests by each of some dimensions. */
export class Tally<D extends Dimension> {
  requests = 0;
  bytes = 0;
  readonly by: Record<D, Counts>;
  readonly headers = new HeaderEvidence();

  constructor(private readonly dimensions: D[]) {
    this.by = recordOf(dimensions, () => new Map());
  }

  add(part: Part): void {
    const { counts, bytes } = part.rollUp;
    this.bytes += bytes;
    for (const count of counts.route) this.requests += count;
    this.headers.add(part);
    for (const dimension of this.dimensions) {
      const [values, sums] = [part.values[dimension], this.by[dimension]];
      counts[DIMENSIONS[dimension].table].forEach((count, entry) => {
        addTo(sums, String(values[entry]), count);
      });
    }
  }
}
