/** A set of small integers in the order they were added, which may grow while it is walked. */
export class WorkList {
  readonly items: Int32Array;
  private readonly listed: Uint8Array;
  length = 0;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
    this.listed = new Uint8Array(capacity);
  }

  add(item: number): void {
    if (this.listed[item]) return;
    this.listed[item] = 1;
    this.items[this.length++] = item;
  }

  pop(): number {
    const item = this.items[--this.length]!;
    this.listed[item] = 0;
    return item;
  }
}
