import { type Board, outputNet, partOf } from '@/circuit/parts/board';
import { type Edges, findEdges } from './gate-edges';
import {
  BLOCK,
  CHANGE,
  EDGE,
  type GateKernel,
  HEADER,
  LANES,
  NO_LANE,
  REPORT,
  ROW_MASKS,
  startKernel,
} from './gate-kernel';
import { forEachItem, lengthOf } from './lists';
import { type Packing, packGates, UNPLACED } from './pack-gates';
import { GATE_RULES, type GateRule, type Wiring } from './wiring';

const PAGE_BYTES = 65_536;
const ON = 255;
/** Engines switch to their optimised code only between calls. */
const MAX_TICKS_PER_CALL = 256;

/**
 * Holds the board's gates in the kernel's memory. The host, which runs every other part, learns of the gate outputs
 * that it needs through reports, and sets the nets that gates read from it: each is a buffer whose input it writes.
 */
export class GateArray {
  private readonly packing: Packing;
  private readonly kernel: GateKernel;
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;

  constructor(
    private readonly board: Board,
    private readonly wiring: Wiring,
  ) {
    this.packing = packGates(
      wiring.gates.map((gate) => outputNet(board, gate)),
      wiring.operands,
    );
    const edges = findEdges(this.packing, wiring.operands);
    // The kernel writes one entry past the end of a list before it decides whether to keep it.
    const listLength = this.packing.blockCount + 1;
    const changesStart = blockAddress(this.packing.blockCount);
    const reportsStart = changesStart + CHANGE.size * listLength;
    const queueStart = reportsStart + REPORT.size * listLength;
    const edgesStart = queueStart + 4 * listLength;
    const size = edgesStart + EDGE.size * edges.target.length;

    const memory = new WebAssembly.Memory({ initial: Math.ceil(size / PAGE_BYTES) });
    this.bytes = new Uint8Array(memory.buffer);
    this.words = new Int32Array(memory.buffer);
    this.kernel = startKernel(memory);
    this.words.set([queueStart, queueStart, changesStart, changesStart, reportsStart, reportsStart]);
    ROW_MASKS.forEach((mask, index) => {
      this.bytes.fill(mask, HEADER.constants + LANES * index, HEADER.constants + LANES * (index + 1));
    });
    this.writeEdges(edges, edgesStart);
    this.writeRules();
  }

  /** Gives every lane the state of its net, and queues every block. */
  load(netStates: Uint8Array): void {
    const { bytes, words, board } = this;
    words[HEADER.queueEnd >> 2] = words[HEADER.queueStart >> 2]!;
    for (let block = 0; block < this.packing.blockCount; block++) {
      bytes.fill(0, blockAddress(block), blockAddress(block) + BLOCK.offRows);
      words[(blockAddress(block) + BLOCK.queueStep) >> 2] = 4;
      this.enqueue(blockAddress(block));
    }
    const highNets = this.packing.netOfSlot.filter((net) => net !== UNPLACED && netStates[net]);
    // A host's net is a buffer of its own value; a gate's operands are counted afresh.
    for (const net of highNets) bytes[this.laneAddress(net) + BLOCK.first] = 1;
    for (const gate of this.wiring.gates) {
      const lane = this.laneAddress(outputNet(board, gate));
      bytes[lane + BLOCK.first] = 0;
      if (this.isWide(gate)) bytes[lane + BLOCK.others] = 1 - board.save.components.inputCount[gate]!;
    }
    for (const net of highNets) {
      bytes[this.laneAddress(net) + BLOCK.output] = ON;
      forEachItem(this.wiring.operands, net, (operand) => {
        bytes[this.laneAddress(operand >> 1) + (operand & 1 ? BLOCK.others : BLOCK.first)]!++;
      });
    }
  }

  /** Whether no gate can change until the host sets a net. */
  get isSettled(): boolean {
    return this.words[HEADER.queueEnd >> 2] === this.words[HEADER.queueStart >> 2];
  }

  get hasReports(): boolean {
    return this.words[HEADER.reportsEnd >> 2] !== this.words[HEADER.reportsStart >> 2];
  }

  /** Runs from 1 to `maxTicks` ticks, and says how many. If there are reports, the last tick awaits `propagate`. */
  run(maxTicks: number): number {
    const ticks = Math.min(maxTicks, MAX_TICKS_PER_CALL);
    this.words[HEADER.ticksLeft >> 2] = ticks;
    this.kernel.run();
    return ticks - this.words[HEADER.ticksLeft >> 2]!;
  }

  /** Gates, and nets that the host has set, take their next outputs. No gate sees them before `propagate`. */
  evaluate(): void {
    this.kernel.evaluate();
  }

  propagate(): void {
    this.kernel.propagate();
  }

  /** Calls back for each changed gate output that drives a tracked cluster. */
  takeReports(onOutput: (net: number, on: number) => void): void {
    const { words, bytes } = this;
    const start = words[HEADER.reportsStart >> 2]!;
    for (let report = start; report < words[HEADER.reportsEnd >> 2]!; report += REPORT.size) {
      const block = words[(report + REPORT.block) >> 2]!;
      const firstSlot = LANES * (((block - HEADER.size) / BLOCK.size) | 0);
      for (let lanes = words[(report + REPORT.laneBits) >> 2]!; lanes !== 0; lanes &= lanes - 1) {
        const lane = 31 - Math.clz32(lanes & -lanes);
        onOutput(this.packing.netOfSlot[firstSlot + lane]!, bytes[block + BLOCK.output + lane]! & 1);
      }
    }
    words[HEADER.reportsEnd >> 2] = start;
  }

  /** Sets a net that is no gate's output. Does nothing if no gate reads it. */
  setHostNet(net: number, on: number): void {
    const slot = this.packing.slotOfNet[net]!;
    if (slot === UNPLACED) return;
    this.bytes[this.laneAddress(net) + BLOCK.first] = on;
    this.enqueue(blockAddress(slot >> 4));
  }

  /** Writes the state of every net that has a lane, which includes every gate's output. */
  readOutputs(netStates: Uint8Array): void {
    const { netOfSlot } = this.packing;
    for (let slot = 0; slot < netOfSlot.length; slot++) {
      const net = netOfSlot[slot]!;
      if (net !== UNPLACED) netStates[net] = this.bytes[slotAddress(slot) + BLOCK.output]! & 1;
    }
  }

  private laneAddress(net: number): number {
    return slotAddress(this.packing.slotOfNet[net]!);
  }

  /** The "others" of an AND with three inputs or more start below 0, and reach 0 when all are on. */
  private isWide(gate: number): boolean {
    return this.board.save.components.inputCount[gate]! > 2;
  }

  private enqueue(block: number): void {
    const { words } = this;
    words[words[HEADER.queueEnd >> 2]! >> 2] = block;
    words[HEADER.queueEnd >> 2]! += words[(block + BLOCK.queueStep) >> 2]!;
    words[(block + BLOCK.queueStep) >> 2] = 0;
  }

  private writeRules(): void {
    const { bytes, words, board } = this;
    const bufferRows = offRowsOf(GATE_RULES.buffer!, false);
    for (let slot = 0; slot < this.packing.netOfSlot.length; slot++)
      bytes[slotAddress(slot) + BLOCK.offRows] = bufferRows;
    for (const gate of this.wiring.gates) {
      const net = outputNet(board, gate);
      const slot = this.packing.slotOfNet[net]!;
      bytes[slotAddress(slot) + BLOCK.offRows] = offRowsOf(
        GATE_RULES[partOf(board, gate).behaviour]!,
        this.isWide(gate),
      );
      if (lengthOf(this.wiring.trackedTargets, net) > 0) {
        words[(blockAddress(slot >> 4) + BLOCK.watchedLanes) >> 2]! |= 1 << (slot % LANES);
      }
    }
  }

  private writeEdges({ start, target, sourceLanes }: Edges, edgesStart: number): void {
    const { bytes, words } = this;
    for (let block = 0; block < this.packing.blockCount; block++) {
      words[(blockAddress(block) + BLOCK.edgesStart) >> 2] = edgesStart + EDGE.size * start[block]!;
      words[(blockAddress(block) + BLOCK.edgesEnd) >> 2] = edgesStart + EDGE.size * start[block + 1]!;
    }
    target.forEach((to, index) => {
      const edge = edgesStart + EDGE.size * index;
      words[(edge + EDGE.block) >> 2] = blockAddress(to >> 1);
      words[(edge + EDGE.operand) >> 2] = blockAddress(to >> 1) + (to & 1 ? BLOCK.others : BLOCK.first);
      for (let lane = 0; lane < LANES; lane++) {
        const source = sourceLanes[LANES * index + lane]!;
        bytes[edge + EDGE.sourceLanes + lane] = source;
        if (source !== NO_LANE) words[(edge + EDGE.laneBits) >> 2]! |= 1 << source;
      }
    });
  }
}

const blockAddress = (block: number) => HEADER.size + BLOCK.size * block;
const slotAddress = (slot: number) => blockAddress(slot >> 4) + (slot & 15);

function offRowsOf(rule: GateRule, isWide: boolean): number {
  let offRows = 0;
  for (let row = 1; row < 256; row *= 2) {
    const others = (row & ROW_MASKS[1]) !== 0;
    if (!rule((row & ROW_MASKS[0]) !== 0, others !== isWide, (row & ROW_MASKS[2]) === 0)) offRows |= row;
  }
  return offRows;
}
