import {
  type PackedReturns,
  type PackedSightings,
  packInts,
  type Share,
  SLOT_MS,
  type Summary,
  type Tally,
  unpackInts,
} from './summary';
import { ValueCounts } from './summary-counts';
import type { Columns } from './summary-input';
import type { Steps } from './summary-steps';

/** The dimensions of which a visitor has just one value. */
export const TRAITS = ['browser', 'system', 'device', 'country'] as const;

const NEVER = -1;
/** Above the number of slots in a day, were they minutes. */
const SLOT_PAIRING = 2048;

const viewOf = (shares: Share[]) => (shares.includes('peopleAssets') ? 'all' : 'withoutAssets');

function addTo<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/**
 * Counts people exactly. A visitor's hash is new each UTC day, so days add up. Within a day, someone seen in a slot is
 * new to a step unless they were last seen in that same step, so the pairs of those two slots are all that a day keeps.
 */
export class VisitorTally implements Tally {
  total = 0;
  readonly byStep = new Map<number, number>();
  /** Their `requests` are visitors. */
  readonly byTrait = TRAITS.map(() => new ValueCounts());
  /** The current day's visitors, each with a number, and for each number its traits. */
  private readonly numbers = new Map<number, number>();
  private traits: string[] = [];
  /** The numbers seen in each slot of the current day. They may recur. */
  private readonly seen = new Map<number, number[]>();

  constructor(private readonly steps: Steps = { slotMs: SLOT_MS, stepOf: () => 0 }) {}

  fields = (shares: Share[]) => [`visitors.${viewOf(shares)}`];

  addSummary({ visitors, startMs }: Summary, shares: Share[]): void {
    const packed = visitors?.[viewOf(shares)];
    if (!packed) return;
    if ('returns' in packed) {
      this.addReturns(unpackInts(packed.returns), startMs / SLOT_MS);
      this.byTrait.forEach((counts, trait) => {
        for (const [value, count] of packed.traits[trait] ?? []) counts.of(value).requests += count;
      });
      return;
    }
    const numbers = unpackInts(packed.sightings);
    for (let at = 0; at < numbers.length; at += 2 + TRAITS.length) {
      const number = this.numberOf(numbers[at] as number);
      if (number * TRAITS.length === this.traits.length) {
        for (let trait = 0; trait < TRAITS.length; trait++) {
          this.traits.push(packed.words[numbers[at + 2 + trait] as number] as string);
        }
      }
      this.see(number, startMs / SLOT_MS + (numbers[at + 1] as number));
    }
  }

  addRows({ values, entries, listed, offsetsMs }: Columns, rows: Uint16Array): void {
    const { slotMs } = this.steps;
    const lastSlots = new Int32Array(values.visitor.length).fill(NEVER);
    const traits = TRAITS.map((trait) => values[trait]);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index] as number;
      const entry = entries.client[row] as number;
      const slot = Math.floor((listed.firstMs + (offsetsMs[row] as number)) / slotMs) | 0;
      if (lastSlots[entry] === slot) continue;
      lastSlots[entry] = slot;
      if (values.bot[entry]) continue;
      const number = this.numberOf(values.visitor[entry] as number);
      if (number * TRAITS.length === this.traits.length) {
        for (const texts of traits) this.traits.push(texts[entry] as string);
      }
      this.see(number, slot);
    }
  }

  endDay(dayMs: number): void {
    const firstSlot = dayMs / this.steps.slotMs;
    this.addReturns(this.takeReturns(firstSlot), firstSlot);
  }

  packDay(dayMs: number): PackedReturns {
    const returns = packInts(this.takeReturns(dayMs / SLOT_MS));
    return {
      returns,
      traits: this.byTrait.map(({ counted }) =>
        Array.from(counted.values(), ({ value, requests }) => [value, requests]),
      ),
    };
  }

  packHour(hourMs: number): PackedSightings {
    const visitors = [...this.numbers.keys()];
    const words = new Map([...new Set(this.traits)].map((word, index) => [word, index]));
    const sightings: number[] = [];
    for (const [slot, numbers] of this.seen) {
      for (const number of new Set(numbers)) {
        sightings.push(visitors[number] as number, slot - hourMs / SLOT_MS);
        for (let trait = 0; trait < TRAITS.length; trait++) {
          sightings.push(words.get(this.traits[number * TRAITS.length + trait] as string) as number);
        }
      }
    }
    return { sightings: packInts(sightings), words: [...words.keys()] };
  }

  private numberOf(visitor: number): number {
    let number = this.numbers.get(visitor);
    if (number === undefined) {
      number = this.numbers.size;
      this.numbers.set(visitor, number);
    }
    return number;
  }

  private see(number: number, slot: number): void {
    if (!this.seen.get(slot)?.push(number)) this.seen.set(slot, [number]);
  }

  /** Ends the current day: counts its traits, and gives its `returns`. */
  private takeReturns(firstSlot: number): number[] {
    const lastSlots = new Int32Array(this.numbers.size).fill(NEVER);
    const pairs = new Map<number, number>();
    for (const [absolute, numbers] of [...this.seen].sort(([a], [b]) => a - b)) {
      const slot = (absolute - firstSlot) | 0;
      for (const number of numbers) {
        const last = lastSlots[number] as number;
        if (last !== slot) addTo(pairs, slot * SLOT_PAIRING + last - NEVER, 1);
        lastSlots[number] = slot;
      }
    }
    this.byTrait.forEach((counts, trait) => {
      for (let at = trait; at < this.traits.length; at += TRAITS.length)
        counts.of(this.traits[at] as string).requests++;
    });
    this.numbers.clear();
    this.seen.clear();
    this.traits = [];
    const returns: number[] = [];
    pairs.forEach((count, pair) => void returns.push((pair / SLOT_PAIRING) | 0, (pair % SLOT_PAIRING) + NEVER, count));
    return returns;
  }

  private addReturns(returns: ArrayLike<number>, firstSlot: number): void {
    const steps: number[] = [];
    const stepOf = (slot: number) => (steps[slot] ??= this.steps.stepOf(firstSlot + slot));
    for (let at = 0; at < returns.length; at += 3) {
      const step = stepOf(returns[at] as number);
      const last = returns[at + 1] as number;
      if (last === NEVER) this.total += returns[at + 2] as number;
      if (last === NEVER || stepOf(last) !== step) addTo(this.byStep, step, returns[at + 2] as number);
    }
  }
}
