/** Seeded numbers from 0 up to 1 (mulberry32), so that a render can be repeated. */
export class Random {
  /** The latest number. The engine reads it here, since a fraction that is returned may be put on the heap. */
  value = 0;
  /** Not a field, where Chromium would put a number of 32 bits on the heap. */
  private readonly state = Int32Array.of(1);

  advance(): void {
    const state = (this.state[0]! + 0x6d2b79f5) | 0;
    this.state[0] = state;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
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
