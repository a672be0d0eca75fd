import type { Declare, Local, Procedure } from '@/wasm/assemble';
import type { Code } from '@/wasm/encoding';
import { i16x8, i32, i32x4, v128, when } from '@/wasm/instructions';
import { BLOCK, BUNDLE, CHANGE, EDGE, ENTRY, HEADER, LANES, LIST, REPORT } from './layout';
import { blockQueue, header, WorkList, ZERO } from './work-lists';

// Event-driven simulation, sixteen gates at a time, in the memory of layout.ts. Each loop is flat, and turns one list
// into the next: queued blocks, changes, live edges, queued blocks.

/** Empties the queue: gives each block its next outputs, and lists those that changed. */
export function evaluate(local: Declare, records: boolean): Code {
  const queue = new WorkList(local, LIST.queue);
  const changes = new WorkList(local, LIST.changes, CHANGE.size);
  const reports = new WorkList(local, LIST.reports, REPORT.size);
  const log = new WorkList(local, LIST.log);
  const [block, laneBits, watched, logged] = [local(i32), local(i32), local(i32), local(i32)];
  const rowMasks = [local(v128), local(v128), local(v128)] as const;
  const [firstRows, othersRows, outputRows] = rowMasks;
  const [zeros, before, after] = [local(v128), local(v128), local(v128)];

  // Each of the three halves the rows that can apply, which leaves one bit a lane.
  const rowsOf = (operand: number, rows: Local) => v128.xor(v128.equal(v128.load(block, operand), zeros), rows);
  const row = v128.and(
    v128.and(rowsOf(BLOCK.first, firstRows), rowsOf(BLOCK.others, othersRows)),
    v128.xor(before, outputRows),
  );
  const logChange = [
    logged.set(i32.and(i32.load(block, BLOCK.tap), i32.or(laneBits, i32.of(-1 << LANES)))),
    log.addIf(i32.and(logged, laneBits), logged),
  ];
  return [
    records ? log.open : [],
    rowMasks.map((mask, index) => mask.set(v128.load(ZERO, HEADER.rowMasks + LANES * index))),
    queue.open,
    changes.open,
    queue.drain(
      block.set(i32.load(queue.cursor, 0)),
      i32.store(block, BLOCK.queueStep, i32.of(ENTRY)),
      before.set(v128.load(block, BLOCK.output)),
      after.set(v128.equal(v128.and(row, v128.load(block, BLOCK.offRows)), zeros)),
      v128.store(block, BLOCK.output, after),
      v128.store(block, BLOCK.delta, v128.subtract(before, after)),
      laneBits.set(v128.topBits(v128.xor(before, after))),
      changes.addIf(laneBits, i32.add(block, i32.of(BLOCK.bundle)), laneBits),
      records ? logChange : [],
      watched.set(i32.and(laneBits, i32.load(block, BLOCK.watchedLanes))),
      when(watched, reports.open, reports.add(i32.of(REPORT.size), block, watched), reports.close),
    ),
    changes.close,
    records ? log.close : [],
  ];
}

/** Begins a tick in the log. */
export const markTick: Procedure = (local) => {
  const log = new WorkList(local, LIST.log);
  const lastIsMark = i32.shiftRight(i32.load(i32.subtract(log.end, i32.of(ENTRY)), 0), i32.of(31));
  return [
    log.open,
    log.keep(i32.subtract(ZERO, lastIsMark)),
    i32.store(ZERO, HEADER.tickMark, i32.add(header(HEADER.tickMark), i32.of(1))),
    log.add(i32.of(ENTRY), header(HEADER.tickMark)),
    log.close,
  ];
};

/** Empties the list of changes, and lists the edges that read a changed lane, a bundle at a time. */
export const findLiveEdges: Procedure = (local) => {
  const changes = new WorkList(local, LIST.changes, CHANGE.size);
  const liveEdges = new WorkList(local, LIST.liveEdges);
  const [bundle, laterLanes, subset] = [local(i32), local(i32), local(i32)];
  const [zeros, firstEdge] = [local(v128), local(v128)];

  const changedLanes = v128.and(i16x8.loadSplat(changes.cursor, CHANGE.laneBits), v128.load(bundle, BUNDLE.laneBits));
  const offsets = (half: number) => i32x4.loadHalves(i32.multiply(subset, i32.of(16)), HEADER.subsets + 8 * half);
  return [
    changes.open,
    liveEdges.open,
    changes.drain(
      bundle.set(i32.load(changes.cursor, CHANGE.bundle)),
      subset.set(i16x8.topBits(i16x8.notEqual(changedLanes, zeros))),
      firstEdge.set(i32x4.loadSplat(bundle, BUNDLE.firstEdge)),
      [0, 1].map((half) => v128.store(liveEdges.end, 16 * half, i32x4.add(firstEdge, offsets(half)))),
      liveEdges.keep(i32.countBits(subset)),
      laterLanes.set(i32.and(i32.load(changes.cursor, CHANGE.laneBits), i32.load(bundle, BUNDLE.laterLaneBits))),
      changes.addIf(laterLanes, i32.load(bundle, BUNDLE.next), laterLanes),
    ),
    liveEdges.close,
  ];
};

/** Empties the list of live edges: adds each one's changes to the operand that counts them, and queues its block. */
export const followEdges: Procedure = (local) => {
  const liveEdges = new WorkList(local, LIST.liveEdges);
  const [queue, queueBlockOf] = blockQueue(local);
  const [edge, operand] = [local(i32), local(i32)];

  const delta = v128.swizzle(v128.load(i32.load(edge, EDGE.source), BLOCK.delta), v128.load(edge, EDGE.sourceLanes));
  return [
    liveEdges.open,
    queue.open,
    liveEdges.drain(
      edge.set(i32.load(liveEdges.cursor, 0)),
      operand.set(i32.load(edge, EDGE.operand)),
      v128.store(operand, 0, v128.add(v128.load(operand, 0), delta)),
      queueBlockOf(operand),
    ),
    queue.close,
  ];
};
