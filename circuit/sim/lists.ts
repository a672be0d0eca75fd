/** A list for each key, stored end to end: key k has `items[start[k]]` up to `items[start[k + 1]]`. */
export interface Lists {
  start: Int32Array;
  items: Int32Array;
}

/** Calls `emit` twice, first to count and then to fill, so it must add the same pairs each time. */
export function buildLists(keyCount: number, emit: (add: (key: number, item: number) => void) => void): Lists {
  const start = new Int32Array(keyCount + 1);
  emit((key) => {
    start[key + 1]!++;
  });
  for (let key = 0; key < keyCount; key++) start[key + 1]! += start[key]!;
  const items = new Int32Array(start[keyCount]!);
  const next = start.slice();
  emit((key, item) => {
    items[next[key]!++] = item;
  });
  return { start, items };
}

/** One list for each key that some item has, in the order in which those keys first occur. */
export function groupBy(items: Int32Array, keyCount: number, keyOf: (item: number) => number): Lists {
  const groupOfKey = new Int32Array(keyCount).fill(-1);
  let groupCount = 0;
  const groups = items.map(keyOf).map((key) => {
    if (groupOfKey[key]! < 0) groupOfKey[key] = groupCount++;
    return groupOfKey[key]!;
  });
  return buildLists(groupCount, (add) => {
    for (let index = 0; index < items.length; index++) add(groups[index]!, items[index]!);
  });
}

export function lengthOf({ start }: Lists, key: number): number {
  return start[key + 1]! - start[key]!;
}

export function forEachItem({ start, items }: Lists, key: number, visit: (item: number) => void): void {
  for (let index = start[key]!; index < start[key + 1]!; index++) visit(items[index]!);
}
