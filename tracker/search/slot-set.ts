/** A set of tickets: bit `slot % 32` of word `slot / 32` for each. Words past the end count as empty. */
export type SlotSet = Uint32Array;

export const has = (set: SlotSet, slot: number) => slot >>> 5 < set.length && (set[slot >>> 5]! & (1 << slot)) !== 0;

/** A copy with room for that many slots. */
export function resized(set: SlotSet, slots: number): SlotSet {
  const copy = new Uint32Array(Math.max(set.length, Math.ceil(slots / 32)));
  copy.set(set);
  return copy;
}

export const NO_SLOTS: SlotSet = new Uint32Array();

export function setOf(slots: Int32Array): SlotSet {
  let last = 0;
  for (const slot of slots) if (slot > last) last = slot;
  const set = resized(NO_SLOTS, last + 1);
  for (const slot of slots) set[slot >>> 5]! |= 1 << slot;
  return set;
}

/** Those of the slots that are in the set, or those that are not, in the same order. */
export function membersOf(slots: Int32Array, set: SlotSet, areIn = true): Int32Array {
  const kept = new Int32Array(slots.length);
  let count = 0;
  for (let place = 0; place < slots.length; place++) {
    if (has(set, slots[place]!) === areIn) kept[count++] = slots[place]!;
  }
  return kept.subarray(0, count);
}

export function both(a: SlotSet, b: SlotSet): SlotSet {
  const result = a.slice(0, b.length);
  for (let word = 0; word < result.length; word++) result[word]! &= b[word]!;
  return result;
}

export function either(a: SlotSet, b: SlotSet): SlotSet {
  const result = resized(a, b.length * 32);
  for (let word = 0; word < b.length; word++) result[word]! |= b[word]!;
  return result;
}

export function without(a: SlotSet, b: SlotSet): SlotSet {
  const result = a.slice();
  for (let word = Math.min(a.length, b.length) - 1; word >= 0; word--) result[word]! &= ~b[word]!;
  return result;
}

export function sizeOf(set: SlotSet): number {
  let size = 0;
  for (let word = 0; word < set.length; word++) {
    const pairs = set[word]! - ((set[word]! >>> 1) & 0x55555555);
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    size += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return size;
}

/** The slots whose value lies between the two, both included. */
export function between(values: Float64Array, least: number, most: number): SlotSet {
  const set = resized(NO_SLOTS, values.length);
  for (let slot = 0; slot < values.length; slot++) {
    if (values[slot]! >= least && values[slot]! <= most) set[slot >>> 5]! |= 1 << slot;
  }
  return set;
}
