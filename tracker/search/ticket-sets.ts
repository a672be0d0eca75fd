// SQL decides which tickets pass a condition, and the answer is kept in memory as a set. After a write only the
// touched tickets are asked again, so a count or a deep page costs no scan. Sets and columns are indexed by slot: a
// small number that this process gives each ticket, as ticket numbers may have wide gaps.

import { LRUCache } from 'lru-cache';
import { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { processWide } from '@/platform/process-wide';
import { readSql } from '@/tracker/records';
import { membersOf, NO_SLOTS, resized, type SlotSet, setOf } from './slot-set';

const MOST_KEPT_BYTES = 64 * 1024 * 1024;
const ENTRY_BYTES = 400;

type Values = SlotSet | Int32Array | Float64Array;

const memory = processWide('ticket sets', () => ({
  numbers: [] as number[],
  slots: new Map<number, number>(),
  kept: new LRUCache<string, { clock: number; values: Values }>({
    maxSize: MOST_KEPT_BYTES,
    sizeCalculation: ({ values }, key) => values.byteLength + key.length + ENTRY_BYTES,
  }),
}));

/** One JSON array crosses from SQLite many times faster than a row for each value. */
function readList<Value>(list: Prisma.Sql): Value[] {
  return JSON.parse(readSql<{ list: string }>(list)[0]!.list);
}

/** The tickets as they are now. Use it without awaiting in between, once the index is installed. */
export class TicketSets {
  private readonly memory = memory.get();
  private readonly clocks = readRows<{ tickets: number; text: number }>(
    'SELECT (SELECT coalesce(max(clock), 0) FROM SearchTouch) tickets, indexedEntry text FROM SearchState',
  )[0]!;

  /** The ticket number of each slot. */
  readonly numbers: readonly number[] = this.memory.numbers;

  /** The slots of those that this process has met in some set. */
  slotsOf(numbers: number[]): Int32Array {
    return Int32Array.from(numbers.flatMap((number) => this.memory.slots.get(number) ?? []));
  }

  /** The tickets that pass a condition on `Ticket t`. */
  where(condition: Prisma.Sql): SlotSet {
    return this.keep<SlotSet>('where', condition, this.clocks.tickets, (earlier) => {
      const passing = this.readSlots(
        Prisma.sql`SELECT t.number FROM Ticket t WHERE (${condition}) AND ${touchedSince(earlier?.clock)}`,
      );
      const touched = earlier ? this.touchedSlots(earlier.clock) : [];
      const set = resized(earlier?.values ?? NO_SLOTS, this.numbers.length);
      for (const slot of touched) set[slot >>> 5]! &= ~(1 << slot);
      for (const slot of passing) set[slot >>> 5]! |= 1 << slot;
      return set;
    });
  }

  /** Each slot's value of a numeric expression on `Ticket t`; NaN for NULL. */
  column(expression: Prisma.Sql): Float64Array {
    return this.keep<Float64Array>('column', expression, this.clocks.tickets, (earlier) => {
      const pairs = readList<[number, number | null]>(
        Prisma.sql`SELECT json_group_array(json_array(t.number, ${expression})) list FROM Ticket t
          WHERE ${touchedSince(earlier?.clock)}`,
      );
      const slots = pairs.map(([number]) => this.slotOf(number));
      const values = new Float64Array(this.numbers.length).fill(Number.NaN);
      values.set(earlier?.values ?? []);
      for (const [place, slot] of slots.entries()) values[slot] = pairs[place]![1] ?? Number.NaN;
      return values;
    });
  }

  /** All slots by an expression, with NULL last. A sign of -1 descends; `tieSign` is that of the ticket number. */
  order(expression: Prisma.Sql, sign: number, tieSign: number): Int32Array {
    return this.keep<Int32Array>(`order ${sign} ${tieSign}`, expression, this.clocks.tickets, (earlier) => {
      const touched = earlier ? this.touchedSlots(earlier.clock) : new Int32Array();
      const values = this.column(expression);
      const { numbers } = this;
      const keyOf = (slot: number) =>
        Number.isNaN(values[slot] ?? Number.NaN) ? Number.MAX_VALUE : sign * values[slot]!;
      const compare = (a: number, b: number) => keyOf(a) - keyOf(b) || tieSign * (numbers[a]! - numbers[b]!);

      const before = earlier?.values ?? new Int32Array();
      const moved = Array.from(touched).filter((slot) => slot < before.length);
      const unmoved = membersOf(before, setOf(touched), false);
      for (let slot = before.length; slot < numbers.length; slot++) moved.push(slot);
      return merged(unmoved, moved.sort(compare), compare);
    });
  }

  /** The slots of the `number`s that a query of the text index selects. */
  found(select: Prisma.Sql): Int32Array {
    return this.keep('found', select, this.clocks.text, () => this.readSlots(select));
  }

  private keep<Kept extends Values>(
    kind: string,
    { sql, values: parameters }: Prisma.Sql,
    clock: number,
    read: (earlier?: { clock: number; values: Kept }) => Kept,
  ): Kept {
    const key = `${kind} ${JSON.stringify(parameters)} ${sql}`;
    const earlier = this.memory.kept.get(key) as { clock: number; values: Kept } | undefined;
    if (earlier?.clock === clock) return earlier.values;
    const values = read(earlier);
    this.memory.kept.set(key, { clock, values });
    return values;
  }

  private touchedSlots(sinceClock: number): Int32Array {
    return this.readSlots(Prisma.sql`SELECT number FROM SearchTouch WHERE clock > ${sinceClock}`);
  }

  private readSlots(select: Prisma.Sql): Int32Array {
    const numbers = readList<number>(Prisma.sql`SELECT json_group_array(number) list FROM (${select})`);
    return new Int32Array(numbers.map((number) => this.slotOf(number)));
  }

  private slotOf(number: number): number {
    const { slots, numbers } = this.memory;
    let slot = slots.get(number);
    if (slot === undefined) {
      slot = numbers.push(number) - 1;
      slots.set(number, slot);
    }
    return slot;
  }
}

/** Both are in order. The place of each of the few is found by halving, so the many are copied and not compared. */
function merged(many: Int32Array, few: number[], compare: (a: number, b: number) => number): Int32Array {
  const all = new Int32Array(many.length + few.length);
  let copied = 0;
  for (const [inserted, slot] of few.entries()) {
    let [low, high] = [copied, many.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(many[middle]!, slot) < 0) low = middle + 1;
      else high = middle;
    }
    if (low > copied) all.set(many.subarray(copied, low), copied + inserted);
    all[low + inserted] = slot;
    copied = low;
  }
  all.set(many.subarray(copied), copied + few.length);
  return all;
}

function touchedSince(clock: number | undefined): Prisma.Sql {
  if (clock === undefined) return Prisma.sql`TRUE`;
  return Prisma.sql`t.number IN (SELECT number FROM SearchTouch WHERE clock > ${clock})`;
}
