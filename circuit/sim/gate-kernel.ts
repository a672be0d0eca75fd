import { assemble, type Local, type Procedure } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, i32, v128, when, whileLoop } from '@/wasm/instructions';

// The simulator's inner loop: event-driven simulation, sixteen gates at a time. Below are byte offsets in its memory.

export const LANES = 16;

/** At address 0. Each list is a range of addresses, whose end moves. */
export const HEADER = {
  /** Addresses of the blocks to evaluate. */
  queueStart: 0,
  queueEnd: 4,
  /** A CHANGE for each block whose outputs changed in this tick. */
  changesStart: 8,
  changesEnd: 12,
  /** A REPORT for each block with a changed lane that the host watches. */
  reportsStart: 16,
  reportsEnd: 20,
  /** Counted down by `run`. */
  ticksLeft: 24,
  /** Three vectors of ROW_MASKS, then one of zeros. */
  constants: 64,
  size: 128,
} as const;

/** Sixteen gates. The first four fields have one byte a lane. */
export const BLOCK = {
  /** How many high nets each of a gate's two operands counts. */
  first: 0,
  others: 16,
  /** 0 or 255. */
  output: 32,
  /** Bit r is set if the output is off in row r of the gate's truth table. */
  offRows: 48,
  edgesStart: 64,
  edgesEnd: 68,
  watchedLanes: 72,
  /** 4 (the size of a queue entry) while the block is not queued, else 0. */
  queueStep: 76,
  size: 80,
} as const;

/** The truth table rows in which `first` is not 0, `others` is not 0, and the output is off. */
export const ROW_MASKS = [0xf0, 0xcc, 0xaa] as const;

/** Carries a block's output changes to one operand of another block. */
export const EDGE = {
  /** For each target lane, the source lane that it counts, or NO_LANE. */
  sourceLanes: 0,
  operand: 16,
  block: 20,
  /** The source lanes in use, as bits. */
  laneBits: 24,
  size: 28,
} as const;
export const NO_LANE = 0x80;

export const CHANGE = { /** +1, 0 or -1 a lane. */ delta: 0, block: 16, laneBits: 20, size: 32 } as const;
export const REPORT = { block: 0, laneBits: 4, size: 8 } as const;

const ZERO = i32.of(0);
const header = (field: number) => i32.load(ZERO, field);
const advance = (cursor: Local, bytes: Code) => cursor.set(i32.add(cursor, bytes));

/** Empties the queue: gives each block its next outputs, and lists those that changed. */
const evaluate: Procedure = (local) => {
  const [cursor, end, block, change, laneBits, watched] = [
    local(i32),
    local(i32),
    local(i32),
    local(i32),
    local(i32),
    local(i32),
  ];
  const constants = [local(v128), local(v128), local(v128), local(v128)] as const;
  const [firstRows, othersRows, outputRows, zeros] = constants;
  const [before, after] = [local(v128), local(v128)];
  const rowsOf = (operand: number, rows: Local) => v128.xor(v128.equal(v128.load(block, operand), zeros), rows);
  const row = v128.and(
    v128.and(rowsOf(BLOCK.first, firstRows), rowsOf(BLOCK.others, othersRows)),
    v128.xor(before, outputRows),
  );
  return [
    constants.map((constant, index) => constant.set(v128.load(ZERO, HEADER.constants + LANES * index))),
    cursor.set(header(HEADER.queueStart)),
    end.set(header(HEADER.queueEnd)),
    change.set(header(HEADER.changesEnd)),
    i32.store(ZERO, HEADER.queueEnd, cursor),
    whileLoop(
      i32.below(cursor, end),
      block.set(i32.load(cursor, 0)),
      i32.store(block, BLOCK.queueStep, i32.of(4)),
      before.set(v128.load(block, BLOCK.output)),
      after.set(v128.equal(v128.and(row, v128.load(block, BLOCK.offRows)), zeros)),
      v128.store(block, BLOCK.output, after),
      laneBits.set(v128.topBits(v128.xor(before, after))),
      // Always written, and kept only if something changed: a branch here could not be predicted.
      v128.store(change, CHANGE.delta, v128.subtract(before, after)),
      i32.store(change, CHANGE.block, block),
      i32.store(change, CHANGE.laneBits, laneBits),
      advance(change, i32.shiftLeft(i32.notEqual(laneBits, ZERO), i32.of(Math.log2(CHANGE.size)))),
      watched.set(i32.and(laneBits, i32.load(block, BLOCK.watchedLanes))),
      when(
        watched,
        i32.store(header(HEADER.reportsEnd), REPORT.block, block),
        i32.store(header(HEADER.reportsEnd), REPORT.laneBits, watched),
        i32.store(ZERO, HEADER.reportsEnd, i32.add(header(HEADER.reportsEnd), i32.of(REPORT.size))),
      ),
      advance(cursor, i32.of(4)),
    ),
    i32.store(ZERO, HEADER.changesEnd, change),
  ];
};

/** Empties the list of changes: adds each to the operands that count it, and queues their blocks. */
const propagate: Procedure = (local) => {
  const [change, end, queue, edge, edgesEnd] = [local(i32), local(i32), local(i32), local(i32), local(i32)];
  const [block, operand, laneBits, step, taken] = [local(i32), local(i32), local(i32), local(i32), local(i32)];
  const delta = local(v128);
  const followEdge = [
    operand.set(i32.load(edge, EDGE.operand)),
    block.set(i32.load(edge, EDGE.block)),
    v128.store(operand, 0, v128.add(v128.load(operand, 0), v128.swizzle(delta, v128.load(edge, EDGE.sourceLanes)))),
    // Queues the block if a lane of this edge changed and it is not queued yet, again without a branch.
    step.set(i32.load(block, BLOCK.queueStep)),
    taken.set(i32.select(step, ZERO, i32.and(laneBits, i32.load(edge, EDGE.laneBits)))),
    i32.store(queue, 0, block),
    advance(queue, taken),
    i32.store(block, BLOCK.queueStep, i32.subtract(step, taken)),
  ];
  return [
    change.set(header(HEADER.changesStart)),
    end.set(header(HEADER.changesEnd)),
    queue.set(header(HEADER.queueEnd)),
    i32.store(ZERO, HEADER.changesEnd, change),
    whileLoop(
      i32.below(change, end),
      delta.set(v128.load(change, CHANGE.delta)),
      block.set(i32.load(change, CHANGE.block)),
      laneBits.set(i32.load(change, CHANGE.laneBits)),
      edge.set(i32.load(block, BLOCK.edgesStart)),
      edgesEnd.set(i32.load(block, BLOCK.edgesEnd)),
      whileLoop(i32.below(edge, edgesEnd), followEdge, advance(edge, i32.of(EDGE.size))),
      advance(change, i32.of(CHANGE.size)),
    ),
    i32.store(ZERO, HEADER.queueEnd, queue),
  ];
};

/** Runs whole ticks until none are left or nothing is queued. Stops after `evaluate` in a tick that has reports. */
const run: Procedure = (local) => {
  return doWhile(
    [
      i32.store(ZERO, HEADER.ticksLeft, i32.subtract(header(HEADER.ticksLeft), i32.of(1))),
      evaluate(local),
      when(i32.equal(header(HEADER.reportsStart), header(HEADER.reportsEnd)), propagate(local)),
    ],
    i32.select(header(HEADER.ticksLeft), ZERO, i32.below(header(HEADER.queueStart), header(HEADER.queueEnd))),
  );
};

export type GateKernel = Record<'evaluate' | 'propagate' | 'run', () => void>;

export const startKernel = assemble<GateKernel>({ evaluate, propagate, run });
