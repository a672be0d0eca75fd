import { assemble, type Declare, type Local, type Procedure } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, i32, v128 } from '@/wasm/instructions';

// Memory is a header, then rows of one length. A row holds one signal, with a bit for each vector: its lanes.
const HEADER = { hasChanged: 0, rowBytes: 4, size: 64 } as const;
const STRIDE_BYTES = 64;
const PAGE_BYTES = 65_536;
const ZERO = i32.of(0);

export const LEAST_LANES = 8 * STRIDE_BYTES;

/** Each gives the target's next bits, from its own and those of two other rows. */
const RULES = {
  copy: (_, a) => a,
  not: (_, a) => v128.not(a),
  and: (_, a, b) => v128.and(a, b),
  or: (_, a, b) => v128.or(a, b),
  xor: (_, a, b) => v128.xor(a, b),
  latch: (own, data, enable) => v128.select(data, own, enable),
  feed: (own, source, conducts) => v128.or(own, v128.and(source, conducts)),
} satisfies Record<string, (own: Code, a: Code, b: Code) => Code>;

type Rule = keyof typeof RULES;
type Kernel = Record<Rule | 'compare', (target: number, a: number, b: number) => void>;

function overRow(local: Declare, rows: [Local, Local, Local], rule: (typeof RULES)[Rule], stores: boolean): Code {
  const [target, a, b] = rows;
  const [end, before, after, changes] = [local(i32), local(v128), local(v128), local(v128)];
  const quarter = (offset: number) => [
    before.set(v128.load(target, offset)),
    after.set(rule(before, v128.load(a, offset), v128.load(b, offset))),
    changes.set(v128.or(changes, v128.xor(before, after))),
    stores ? v128.store(target, offset, after) : [],
  ];
  const advance = rows.map((row) => row.set(i32.add(row, i32.of(STRIDE_BYTES))));
  return [
    end.set(i32.add(target, i32.load(ZERO, HEADER.rowBytes))),
    doWhile([[0, 16, 32, 48].map(quarter), advance], i32.below(target, end)),
    i32.store(ZERO, HEADER.hasChanged, v128.hasAny(changes)),
  ];
}

const procedure =
  (rule: Rule, stores = true): Procedure =>
  (local, target: Local, a: Local, b: Local) =>
    overRow(local, [target, a, b], RULES[rule], stores);

const startKernel = assemble<Kernel>({
  copy: procedure('copy'),
  not: procedure('not'),
  and: procedure('and'),
  or: procedure('or'),
  xor: procedure('xor'),
  latch: procedure('latch'),
  feed: procedure('feed'),
  compare: procedure('copy', false),
});

/** Numbered rows of bits, and logic on whole rows. Each operation says whether it changed its target. */
export class BitRows {
  readonly off: number;
  readonly on: number;
  readonly scratch: number;
  private readonly rowBytes: number;
  private readonly words: Int32Array;
  private readonly kernel: Kernel;

  /** `lanes` is a multiple of `LEAST_LANES`. */
  constructor(count: number, lanes: number) {
    [this.off, this.on, this.scratch] = [count, count + 1, count + 2];
    this.rowBytes = lanes / 8;
    const memory = new WebAssembly.Memory({ initial: Math.ceil(this.at(count + 3) / PAGE_BYTES) });
    this.words = new Int32Array(memory.buffer);
    this.words[HEADER.rowBytes / 4] = this.rowBytes;
    this.kernel = startKernel(memory);
    this.wordsOf(this.on).fill(-1);
  }

  wordsOf(row: number): Int32Array {
    return this.words.subarray(this.at(row) / 4, this.at(row + 1) / 4);
  }

  copy(target: number, source: number): boolean {
    this.kernel.copy(this.at(target), this.at(source), 0);
    return this.hasChanged;
  }

  not(target: number, source: number): boolean {
    this.kernel.not(this.at(target), this.at(source), 0);
    return this.hasChanged;
  }

  and(target: number, a: number, b: number): boolean {
    this.kernel.and(this.at(target), this.at(a), this.at(b));
    return this.hasChanged;
  }

  or(target: number, a: number, b: number): boolean {
    this.kernel.or(this.at(target), this.at(a), this.at(b));
    return this.hasChanged;
  }

  xor(target: number, a: number, b: number): boolean {
    this.kernel.xor(this.at(target), this.at(a), this.at(b));
    return this.hasChanged;
  }

  latch(target: number, data: number, enable: number): boolean {
    this.kernel.latch(this.at(target), this.at(data), this.at(enable));
    return this.hasChanged;
  }

  /** Turns on the lanes in which the source is on and the link conducts. */
  feed(target: number, source: number, conducts: number): boolean {
    this.kernel.feed(this.at(target), this.at(source), this.at(conducts));
    return this.hasChanged;
  }

  differ(a: number, b: number): boolean {
    this.kernel.compare(this.at(a), this.at(b), 0);
    return this.hasChanged;
  }

  private get hasChanged(): boolean {
    return this.words[HEADER.hasChanged] === 1;
  }

  private at(row: number): number {
    return HEADER.size + row * this.rowBytes;
  }
}
