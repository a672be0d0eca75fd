import { LANES, NO_LANE } from './kernel/layout';
import { forEachItem, type Lists } from './lists';
import { type Packing, UNPLACED } from './pack-gates';

/** The connections from one block to one operand of another. A target lane that counts two sources needs two edges. */
export interface Edges {
  /** Block b's edges are `start[b]` up to `start[b + 1]`. */
  start: Int32Array;
  /** 2 × the target block, plus 1 for the operand "others". */
  target: number[];
  /** Sixteen for each edge: the source lane that each target lane counts. */
  sourceLanes: Uint8Array;
}

export function findEdges({ slotOfSignal, signalOfSlot, blockCount }: Packing, operands: Lists): Edges {
  const start = new Int32Array(blockCount + 1);
  const target: number[] = [];
  const sourceLanes = new Uint8Array(LANES * operands.items.length);
  const firstEdgeTo = new Int32Array(2 * blockCount).fill(-1);
  const nextEdgeToSameTarget: number[] = [];

  const addEdge = (to: number) => {
    sourceLanes.fill(NO_LANE, LANES * target.length, LANES * (target.length + 1));
    nextEdgeToSameTarget.push(-1);
    return target.push(to) - 1;
  };
  const connect = (sourceSlot: number, operand: number) => {
    const targetSlot = slotOfSignal[operand >> 1]!;
    const lane = targetSlot % LANES;
    const to = 2 * Math.floor(targetSlot / LANES) + (operand & 1);
    if (firstEdgeTo[to]! < start[Math.floor(sourceSlot / LANES)]!) firstEdgeTo[to] = addEdge(to);
    let edge = firstEdgeTo[to]!;
    while (sourceLanes[LANES * edge + lane] !== NO_LANE) {
      if (nextEdgeToSameTarget[edge]! < 0) nextEdgeToSameTarget[edge] = addEdge(to);
      edge = nextEdgeToSameTarget[edge]!;
    }
    sourceLanes[LANES * edge + lane] = sourceSlot % LANES;
  };

  signalOfSlot.forEach((net, slot) => {
    if (net !== UNPLACED) forEachItem(operands, net, (operand) => connect(slot, operand));
    start[Math.floor(slot / LANES) + 1] = target.length;
  });
  return { start, target, sourceLanes };
}
