/**
 * Maps the sparse 32-bit ids of a file to indexes: an open-addressed table, several times smaller and faster than a
 * Map of millions. The multiplier is random so that no file can be made to collide; no result depends on it.
 */
export class IdIndex {
  /** Pairs of id and index + 1, where 0 marks a free slot. */
  private readonly slots: Int32Array;
  private readonly shift: number;
  private readonly multiplier = (Math.random() * 2 ** 32) | 1;

  constructor(capacity: number) {
    this.shift = Math.clz32(capacity | 1) - 1;
    this.slots = new Int32Array(2 * 2 ** (32 - this.shift));
  }

  /** -1 for an id that was never added. */
  get(id: number): number {
    return this.slots[this.find(id | 0) + 1]! - 1;
  }

  /** Keeps the first index given for an id, and returns that one. */
  add(id: number, index: number): number {
    const slot = this.find(id | 0);
    if (this.slots[slot + 1] === 0) {
      this.slots[slot] = id;
      this.slots[slot + 1] = index + 1;
    }
    return this.slots[slot + 1]! - 1;
  }

  private find(id: number): number {
    const { slots } = this;
    const mixed = Math.imul(id, this.multiplier);
    let slot = 2 * (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> this.shift);
    while (slots[slot + 1] !== 0 && slots[slot] !== id) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
