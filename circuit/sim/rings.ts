/**
 * A list for each key, which an item joins or leaves in constant time and without a branch. Each is a doubly linked
 * ring through a head of its own: walk it from `next[headOf(key)]` until the head comes again.
 */
export class Rings {
  readonly next: Int32Array;
  private readonly previous: Int32Array;

  constructor(
    keyCount: number,
    private readonly itemCount: number,
  ) {
    this.next = new Int32Array(itemCount + keyCount).map((_, node) => node);
    this.previous = this.next.slice();
  }

  headOf(key: number): number {
    return this.itemCount + key;
  }

  /** The item must be in no list. */
  add(key: number, item: number): void {
    const { next, previous } = this;
    const head = this.headOf(key);
    const first = next[head]!;
    next[item] = first;
    previous[item] = head;
    previous[first] = item;
    next[head] = item;
  }

  /** Leaves `next[item]` as it was, so a walk may go on from there. */
  remove(item: number): void {
    const { next, previous } = this;
    const before = previous[item]!;
    const after = next[item]!;
    next[before] = after;
    previous[after] = before;
  }
}
