import type { Declare, Local } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { i32, whileLoop } from '@/wasm/instructions';
import { BLOCK, ENTRY, LIST, LIST_END } from './layout';

// What a circuit does cannot be predicted, and a wrongly predicted branch costs more than a whole entry. So an entry
// is always written past the end of its list, and is then kept or dropped by arithmetic.

export const ZERO = i32.of(0);
export const header = (field: number) => i32.load(ZERO, field);
export const hasEntries = (list: number) => i32.below(header(list), header(list + LIST_END));

const advance = (cursor: Local, bytes: Code) => cursor.set(i32.add(cursor, bytes));

/** Runs `body` with `cursor` at each record from `start` up to `end`, which may move meanwhile. */
export const forEach = (cursor: Local, start: Code, end: Code, size: number, ...body: Code[]): Code => [
  cursor.set(start),
  whileLoop(i32.below(cursor, end), body, advance(cursor, i32.of(size))),
];

/** Code for one work list, whose end is held in a local between `open` and `close`. */
export class WorkList {
  readonly end: Local;
  /** The entry that `forEach` or `drain` is at. */
  readonly cursor: Local;
  readonly open: Code;
  readonly close: Code;
  private readonly step: Local;

  constructor(
    local: Declare,
    private readonly list: number,
    private readonly entrySize = ENTRY,
  ) {
    [this.end, this.cursor, this.step] = [local(i32), local(i32), local(i32)];
    this.open = this.end.set(header(list + LIST_END));
    this.close = i32.store(ZERO, list + LIST_END, this.end);
  }

  /** Includes the entries that `body` adds. */
  forEach(...body: Code[]): Code {
    return forEach(this.cursor, header(this.list), this.end, this.entrySize, body);
  }

  /** `forEach`, which then leaves the list closed and empty. */
  drain(...body: Code[]): Code {
    return [this.forEach(body), i32.store(ZERO, this.list + LIST_END, header(this.list))];
  }

  /** Keeps this many of the entries written at `end`. */
  keep(count: Code): Code {
    return advance(this.end, i32.multiply(count, i32.of(this.entrySize)));
  }

  /** Writes an entry's fields, and moves the end on by `bytes`, which may be 0. */
  add(bytes: Code, ...fields: Code[]): Code {
    return [fields.map((field, index) => i32.store(this.end, 4 * index, field)), advance(this.end, bytes)];
  }

  addIf(condition: Code, ...fields: Code[]): Code {
    return this.add(i32.multiply(i32.notEqual(condition, ZERO), i32.of(this.entrySize)), ...fields);
  }

  /** Lists a record unless it is listed already, which a 0 in its `stepField` tells, or `wanted` is 0. */
  addOnce(record: Local, stepField: number, wanted?: Code): Code {
    const step = i32.load(record, stepField);
    if (!wanted) return [this.add(step, record), i32.store(record, stepField, ZERO)];
    return [
      this.step.set(i32.select(step, ZERO, wanted)),
      i32.store(record, stepField, i32.subtract(step, this.step)),
      this.add(this.step, record),
    ];
  }
}

/** The queue of blocks, with code that queues the block in which an operand lies. */
export function blockQueue(local: Declare): [queue: WorkList, queueBlockOf: (operand: Code) => Code] {
  const [queue, block] = [new WorkList(local, LIST.queue), local(i32)];
  return [
    queue,
    (operand) => [block.set(i32.and(operand, i32.of(-BLOCK.size))), queue.addOnce(block, BLOCK.queueStep)],
  ];
}
