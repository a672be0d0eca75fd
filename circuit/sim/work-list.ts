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

  /** Visits every item, and keeps only those for which `visit` returns true. `visit` must not add any. */
  drain(visit: (item: number) => boolean): void {
    let kept = 0;
    for (let index = 0; index < this.length; index++) {
      const item = this.items[index]!;
      if (visit(item)) this.items[kept++] = item;
      else this.listed[item] = 0;
    }
    this.length = kept;
  }
}
