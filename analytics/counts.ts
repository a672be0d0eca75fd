export type Counts<Key = string> = Map<Key, number>;

export function addTo<Key>(counts: Counts<Key>, key: Key, count: number): void {
  if (count > 0) counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Largest first, and in a fixed order among equals. */
export function ranked(counts: Iterable<[string, number]>): [string, number][] {
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1));
}
