import { assemble, type Local, type Procedure } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { doWhile, i16x8, i32, i32x4, v128, when, whileLoop } from '@/wasm/instructions';
import { BLOCK, BUNDLE, CHANGE, EDGE, HEADER, LANES, REPORT } from './kernel-layout';

// The simulator's inner loops: event-driven simulation, sixteen gates at a time, in the memory of kernel-layout.ts.
// Each loop turns one list into the next: queued blocks, changes, live edges, queued blocks. What a circuit does cannot
// be predicted, so an entry is always written, and is kept or dropped by arithmetic on the list's end, not by a branch.

const ZERO = i32.of(0);
const header = (field: number) => i32.load(ZERO, field);
const advance = (cursor: Local, bytes: Code) => cursor.set(i32.add(cursor, bytes));
const times = (count: Code, powerOfTwo: number) => i32.shiftLeft(count, i32.of(Math.log2(powerOfTwo)));

const addChange = (end: Local, bundle: Code, laneBits: Code, keepUnlessZero: Code) => [
  i32.store(end, CHANGE.bundle, bundle),
  i32.store(end, CHANGE.laneBits, laneBits),
  advance(end, times(i32.notEqual(keepUnlessZero, ZERO), CHANGE.size)),
];

/** Empties the queue: gives each block its next outputs, and lists those that changed. */
const evaluate: Procedure = (local) => {
  const [cursor, end, changesEnd] = [local(i32), local(i32), local(i32)];
  const [block, laneBits, watched] = [local(i32), local(i32), local(i32)];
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
    changesEnd.set(header(HEADER.changesEnd)),
    i32.store(ZERO, HEADER.queueEnd, cursor),
    whileLoop(
      i32.below(cursor, end),
      block.set(i32.load(cursor, 0)),
      i32.store(block, BLOCK.queueStep, i32.of(4)),
      before.set(v128.load(block, BLOCK.output)),
      after.set(v128.equal(v128.and(row, v128.load(block, BLOCK.offRows)), zeros)),
      v128.store(block, BLOCK.output, after),
      v128.store(block, BLOCK.delta, v128.subtract(before, after)),
      laneBits.set(v128.topBits(v128.xor(before, after))),
      addChange(changesEnd, i32.add(block, i32.of(BLOCK.bundle)), laneBits, laneBits),
      watched.set(i32.and(laneBits, i32.load(block, BLOCK.watchedLanes))),
      when(
        watched,
        i32.store(header(HEADER.reportsEnd), REPORT.block, block),
        i32.store(header(HEADER.reportsEnd), REPORT.laneBits, watched),
        i32.store(ZERO, HEADER.reportsEnd, i32.add(header(HEADER.reportsEnd), i32.of(REPORT.size))),
      ),
      advance(cursor, i32.of(4)),
    ),
    i32.store(ZERO, HEADER.changesEnd, changesEnd),
  ];
};

/** Empties the list of changes: adds each to the operands that count it, and queues their blocks. */
const propagate: Procedure = (local) => {
  const [cursor, changesEnd, liveEnd, queueEnd] = [local(i32), local(i32), local(i32), local(i32)];
  const [bundle, next, subset] = [local(i32), local(i32), local(i32)];
  const [edge, operand, block] = [local(i32), local(i32), local(i32)];
  const [zeros, firstEdge] = [local(v128), local(v128)];

  const changedLanes = v128.and(i16x8.loadSplat(cursor, CHANGE.laneBits), v128.load(bundle, BUNDLE.laneBits));
  const listLiveEdges = [
    bundle.set(i32.load(cursor, CHANGE.bundle)),
    subset.set(i16x8.topBits(i16x8.notEqual(changedLanes, zeros))),
    firstEdge.set(i32x4.loadSplat(bundle, BUNDLE.firstEdge)),
    [0, 1].map((half) =>
      v128.store(
        liveEnd,
        16 * half,
        i32x4.add(firstEdge, i32x4.loadHalves(times(subset, 16), HEADER.subsets + 8 * half)),
      ),
    ),
    advance(liveEnd, times(i32.countBits(subset), 4)),
    next.set(i32.load(bundle, BUNDLE.next)),
    addChange(changesEnd, next, i32.load(cursor, CHANGE.laneBits), next),
  ];

  const delta = v128.swizzle(v128.load(i32.load(edge, EDGE.source), BLOCK.delta), v128.load(edge, EDGE.sourceLanes));
  const followEdge = [
    edge.set(i32.load(cursor, 0)),
    operand.set(i32.load(edge, EDGE.operand)),
    block.set(i32.load(edge, EDGE.target)),
    v128.store(operand, 0, v128.add(v128.load(operand, 0), delta)),
    i32.store(queueEnd, 0, block),
    advance(queueEnd, i32.load(block, BLOCK.queueStep)),
    i32.store(block, BLOCK.queueStep, ZERO),
  ];

  return [
    cursor.set(header(HEADER.changesStart)),
    changesEnd.set(header(HEADER.changesEnd)),
    liveEnd.set(header(HEADER.liveEdgesStart)),
    i32.store(ZERO, HEADER.changesEnd, cursor),
    whileLoop(i32.below(cursor, changesEnd), listLiveEdges, advance(cursor, i32.of(CHANGE.size))),
    cursor.set(header(HEADER.liveEdgesStart)),
    queueEnd.set(header(HEADER.queueEnd)),
    whileLoop(i32.below(cursor, liveEnd), followEdge, advance(cursor, i32.of(4))),
    i32.store(ZERO, HEADER.queueEnd, queueEnd),
  ];
};

/** Runs ticks until none are left, or one has reports or no changes. The last tick's changes stay in their list. */
const run: Procedure = (local) => {
  const hasChanges = i32.below(header(HEADER.changesStart), header(HEADER.changesEnd));
  const hasNoReports = i32.equal(header(HEADER.reportsStart), header(HEADER.reportsEnd));
  return doWhile(
    [
      propagate(local),
      evaluate(local),
      i32.store(ZERO, HEADER.ticksLeft, i32.subtract(header(HEADER.ticksLeft), i32.of(1))),
    ],
    i32.select(header(HEADER.ticksLeft), ZERO, i32.and(hasChanges, hasNoReports)),
  );
};

export type GateKernel = Record<'evaluate' | 'run', () => void>;

export const startKernel = assemble<GateKernel>({ evaluate, run });
