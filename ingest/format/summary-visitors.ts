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

const viewOf = (shares: Share[]) => (shares.includes('peopleAssets') ? 'all' : 'withoutAssets');

/**
 * Counts people exactly. A visitor's hash is new each UTC day, so days add up. Within a day, someone seen in a slot is
 * new to a step unless they were last seen in that same step, so the pairs of those two slots are all that a day keeps.
 */
export class VisitorTally implements Tally {
  total = 0;
  readonly byStep = new Map<number, number>();
  /** Their `requests` are visitors. */
  readonly byTrait = TRAITS.map(() => new ValueCounts());
  /** The current day's visitors, each with a number. */
  private readonly numbers = new Map<number, number>();
  /** Those of each visitor who was first met in a row, in the order of their numbers. */
  private traits: string[] = [];
  /** The numbers seen in each slot of the current day. They may recur. */
  private readonly seen = new Map<number, number[]>();

  constructor(private readonly steps: Steps = { slotMs: SLOT_MS, stepOf: () => 0 }) {}

  fields = (shares: Share[]) => [`visitors.${viewOf(shares)}`];

  addSummary({ visitors, startMs }: Summary, shares: Share[]): void {
    const packed = visitors?.[viewOf(shares)];
    if (packed && 'sightings' in packed) this.addSightings(packed, startMs / SLOT_MS);
    else if (packed) {
      this.addReturns(unpackInts(packed.returns), startMs / SLOT_MS);
      this.byTrait.forEach((counts, trait) => {
        for (const [value, count] of packed.traits[trait] ?? []) counts.of(value).requests += count;
      });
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
      const known = this.numbers.size;
      const number = this.numberOf(values.visitor[entry] as number);
      if (number === known) {
        for (const texts of traits) this.traits.push(texts[entry] as string);
      }
      this.seenIn(slot).push(number);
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

  /** Sightings come slot by slot. The traits of new visitors are counted by word, and only those sums looked up. */
  private addSightings({ sightings, words }: PackedSightings, firstSlot: number): void {
    const packed = unpackInts(sightings);
    const newByWord = new Int32Array(words.length * TRAITS.length);
    for (let at = 0; at < packed.length; ) {
      const slot = packed[at + 1] as number;
      const seen = this.seenIn(firstSlot + slot);
      for (; at < packed.length && packed[at + 1] === slot; at += 2 + TRAITS.length) {
        const known = this.numbers.size;
        const number = this.numberOf(packed[at] as number);
        seen.push(number);
        for (let trait = 0; number === known && trait < TRAITS.length; trait++) {
          (newByWord[(packed[at + 2 + trait] as number) * TRAITS.length + trait] as number)++;
        }
      }
    }
    newByWord.forEach((count, at) => {
      if (count === 0) return;
      const counts = this.byTrait[at % TRAITS.length] as ValueCounts;
      counts.of(words[Math.floor(at / TRAITS.length)] as string).requests += count;
    });
  }

  private numberOf(visitor: number): number {
    let number = this.numbers.get(visitor);
    if (number === undefined) {
      number = this.numbers.size;
      this.numbers.set(visitor, number);
    }
    return number;
  }

  private seenIn(slot: number): number[] {
    if (!this.seen.has(slot)) this.seen.set(slot, []);
    return this.seen.get(slot) as number[];
  }

  /** Ends the current day: counts its traits, and gives its `returns`. */
  private takeReturns(firstSlot: number): number[] {
    const lastSlots = new Int32Array(this.numbers.size).fill(NEVER);
    const returns: number[] = [];
    for (const [absolute, numbers] of [...this.seen].sort(([a], [b]) => a - b)) {
      const slot = (absolute - firstSlot) | 0;
      const byLast = new Int32Array(slot - NEVER + 1);
      for (let index = 0; index < numbers.length; index++) {
        const number = numbers[index] as number;
        (byLast[(lastSlots[number] as number) - NEVER] as number)++;
        lastSlots[number] = slot;
      }
      for (let last = NEVER; last < slot; last++) {
        if (byLast[last - NEVER]) returns.push(slot, last, byLast[last - NEVER] as number);
      }
    }
    this.byTrait.forEach((counts, trait) => {
      for (let at = trait; at < this.traits.length; at += TRAITS.length)
        counts.of(this.traits[at] as string).requests++;
    });
    this.numbers.clear();
    this.seen.clear();
    this.traits = [];
    return returns;
  }

  private addReturns(returns: ArrayLike<number>, firstSlot: number): void {
    const steps: number[] = [];
    const stepOf = (slot: number) => (steps[slot] ??= this.steps.stepOf(firstSlot + slot));
    for (let at = 0; at < returns.length; ) {
      const slot = returns[at] as number;
      const step = stepOf(slot);
      let newToStep = 0;
      for (; at < returns.length && returns[at] === slot; at += 3) {
        const last = returns[at + 1] as number;
        if (last === NEVER) this.total += returns[at + 2] as number;
        if (last === NEVER || stepOf(last) !== step) newToStep += returns[at + 2] as number;
      }
      this.byStep.set(step, (this.byStep.get(step) ?? 0) + newToStep);
    }
  }
}
