/** Whole numbers below a limit, each once, in the order of adding. A walk over `items` may add more. */
export class WorkSet {
  readonly items: Int32Array;
  count = 0;
  private readonly isIn: Uint8Array;

  constructor(limit: number) {
    this.items = new Int32Array(limit);
    this.isIn = new Uint8Array(limit);
  }

  has(item: number): boolean {
    return this.isIn[item] === 1;
  }

  add(item: number): void {
    if (this.isIn[item]) return;
    this.isIn[item] = 1;
    this.items[this.count++] = item;
  }

  clear(): void {
    while (this.count > 0) this.isIn[this.items[--this.count]!] = 0;
  }
}
