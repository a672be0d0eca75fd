// SQL decides which tickets pass a condition, and the answer is kept in memory as a set. After a write only the
// touched tickets are asked again, so a count or a deep page costs no scan. Sets and columns are indexed by slot: a
// small number that this process gives each ticket, as ticket numbers may have wide gaps.
import { LRUCache } from 'lru-cache';
import { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { processWide } from '@/platform/process-wide';
import { NO_SLOTS, resized, type SlotSet } from './slot-set';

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

export const readSql = <Row>({ sql, values }: Prisma.Sql) => readRows<Row>(sql, ...(values as (string | number)[]));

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
      const touched = earlier
        ? this.readSlots(Prisma.sql`SELECT number FROM SearchTouch WHERE clock > ${earlier.clock}`)
        : [];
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
      const keys = this.column(expression).map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : sign * value));
      const { numbers } = this;
      // Sorting what is nearly in order takes one pass.
      const slots = Array.from(earlier?.values ?? []);
      while (slots.length < keys.length) slots.push(slots.length);
      return new Int32Array(slots.sort((a, b) => keys[a]! - keys[b]! || tieSign * (numbers[a]! - numbers[b]!)));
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

function touchedSince(clock: number | undefined): Prisma.Sql {
  if (clock === undefined) return Prisma.sql`TRUE`;
  return Prisma.sql`t.number IN (SELECT number FROM SearchTouch WHERE clock > ${clock})`;
}
