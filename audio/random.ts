/** Seeded numbers from 0 up to 1 (mulberry32), so that a render can be repeated. */
export class Random {
  /** The latest number. The engine reads it here, since a fraction that is returned may be put on the heap. */
  value = 0;

  constructor(private state = 1) {}

  advance(): void {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    this.value = ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  next(): number {
    this.advance();
    return this.value;
  }

  fill(numbers: Float64Array): void {
    for (let index = 0; index < numbers.length; index++) {
      this.advance();
      numbers[index] = this.value;
    }
  }
}
