import { seededRandom } from '@/demo/random';

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Seeded randomness. The order of draws is what makes a seed's requests, so callers must not reorder them. */
export class Chance {
  readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  happens(probability: number): boolean {
    return this.random() < probability;
  }

  hex(digits: number): string {
    return times(digits, () => this.below(16).toString(16)).join('');
  }

  gaussian(): number {
    return Math.sqrt(-2 * Math.log(1 - this.random())) * Math.cos(2 * Math.PI * this.random());
  }

  logNormal(median: number, sigma: number): number {
    return median * Math.exp(sigma * this.gaussian());
  }

  /** A function that draws a value from [value, weight] pairs. */
  weighted<T>(pairs: [T, number][]): () => T {
    let total = 0;
    const cumulative = pairs.map(([, weight]) => {
      total += weight;
      return total;
    });
    return () => {
      const target = this.random() * total;
      let [low, high] = [0, pairs.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if ((cumulative[middle] as number) > target) high = middle;
        else low = middle + 1;
      }
      return (pairs[low] as [T, number])[0];
    };
  }

  /** Draws the first values far more often than the last. */
  zipf<T>(values: T[], exponent = 1): () => T {
    return this.weighted(values.map((value, rank) => [value, (rank + 1) ** -exponent]));
  }
}
