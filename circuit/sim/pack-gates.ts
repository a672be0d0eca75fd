import { LANES } from './kernel/layout';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';
import type { Wiring } from './wiring';

export const UNPLACED = -1;

/** A signal with more readers gets a block to itself, so that its neighbours' changes do not walk its edges. */
const CROWD = 48;
/** Each signal that a gate reads or drives costs its weight, and earns this many times that if the block has it too. */
const SHARING_GAIN = 3;
const MAX_CANDIDATES = 512;

export interface Packing {
  /** For each signal, 16 × its block + its lane, or UNPLACED. */
  slotOfSignal: Int32Array;
  /** The reverse. */
  signalOfSlot: Int32Array;
  blockCount: number;
  /** These follow the others, and have room for every signal that is UNPLACED but may have to be recorded. */
  spareBlockCount: number;
}

/**
 * Packs gates so that each signal reaches few blocks, whatever their order in the file. The host's outputs and tracked
 * clusters are set at other moments of a tick, and a block may change only once in it, so each has blocks of its own.
 */
export function packGates({ gates, hostOutputs, tracked, operands, watched }: Wiring): Packing {
  const packer = new Packer(operands);
  const needsLane = (net: number) => watched[net] === 1 || lengthOf(operands, net) > 0;
  packer.placeCrowded();
  packer.placeTogether(Int32Array.from(gates, ({ signal }) => signal));
  packer.placeByReaders(hostOutputs.filter(needsLane));
  packer.placeByReaders(tracked.filter(needsLane));
  const { slotOfSignal } = packer;
  const signalOfSlot = new Int32Array(packer.nextSlot).fill(UNPLACED);
  slotOfSignal.forEach((slot, signal) => {
    if (slot !== UNPLACED) signalOfSlot[slot] = signal;
  });
  const unplacedAmong = (nets: Int32Array) => nets.reduce((count, net) => count + +!needsLane(net), 0);
  const spareBlockCount = Math.ceil((unplacedAmong(hostOutputs) + unplacedAmong(tracked)) / LANES);
  return { slotOfSignal, signalOfSlot, blockCount: packer.nextSlot / LANES, spareBlockCount };
}

/** Knows a gate by its signal. All arrays are by signal. */
class Packer {
  readonly slotOfSignal: Int32Array;
  nextSlot = 0;
  private readonly sources: Lists;
  /** Gates that still need a lane in a shared block. */
  private readonly free: Uint8Array;
  /** The gates that share a signal with the block being filled, and what placing each there is worth. */
  private candidates: number[] = [];
  private readonly worth: Float64Array;
  /** The last block that a gate was a candidate for, and the last that read or drove a signal. */
  private readonly candidateFor: Int32Array;
  private readonly usedBy: Int32Array;
  /** Candidates of earlier blocks. Starting from these keeps neighbouring blocks close in memory. */
  private readonly frontier: number[] = [];
  /** Where a signal's first reader that may be free is in `operands`. */
  private readonly firstFreeReader: Int32Array;

  constructor(private readonly operands: Lists) {
    const count = operands.start.length - 1;
    this.slotOfSignal = new Int32Array(count).fill(UNPLACED);
    this.sources = buildLists(count, (add) => {
      for (let signal = 0; signal < count; signal++)
        forEachItem(operands, signal, (operand) => add(operand >> 1, signal));
    });
    this.free = new Uint8Array(count);
    this.worth = new Float64Array(count);
    this.candidateFor = new Int32Array(count).fill(UNPLACED);
    this.usedBy = new Int32Array(count).fill(UNPLACED);
    this.firstFreeReader = operands.start.slice();
  }

  placeCrowded(): void {
    for (let signal = 0; signal < this.free.length; signal++) {
      if (lengthOf(this.operands, signal) <= CROWD) continue;
      this.place(signal);
      this.closeBlock();
    }
  }

  /** Grows each block from one gate, always by the candidate that is worth most. */
  placeTogether(gates: Int32Array): void {
    for (const gate of gates) this.free[gate] = +(this.slotOfSignal[gate] === UNPLACED);
    let seeded = 0;
    for (const start of gates) {
      while (this.free[start]) {
        let gate = this.takeBestCandidate();
        while (gate === undefined || !this.free[gate]) {
          gate = seeded < this.frontier.length ? this.frontier[seeded++] : start;
        }
        const block = Math.floor(this.nextSlot / LANES);
        this.place(gate);
        this.use(gate, block);
        forEachItem(this.sources, gate, (source) => this.use(source, block));
        if (this.nextSlot % LANES === 0) this.closeBlock();
      }
    }
    this.closeBlock();
  }

  /** In the order of their first readers, so that nets which are read together share a block. */
  placeByReaders(nets: Int32Array): void {
    const { start, items } = this.operands;
    const readerSlot = (net: number) =>
      lengthOf(this.operands, net) > 0 ? this.slotOfSignal[items[start[net]!]! >> 1]! : UNPLACED;
    const unplaced = nets.filter((net) => this.slotOfSignal[net] === UNPLACED);
    for (const net of unplaced.sort((a, b) => readerSlot(a) - readerSlot(b))) this.place(net);
    this.closeBlock();
  }

  private place(signal: number): void {
    this.free[signal] = 0;
    this.slotOfSignal[signal] = this.nextSlot++;
  }

  private closeBlock(): void {
    this.nextSlot = LANES * Math.ceil(this.nextSlot / LANES);
    this.candidates = [];
  }

  private takeBestCandidate(): number | undefined {
    const { candidates, worth } = this;
    let best = 0;
    for (let index = 1; index < candidates.length; index++) {
      if (worth[candidates[index]!]! > worth[candidates[best]!]!) best = index;
    }
    return candidates.splice(best, 1)[0];
  }

  /** The more readers a signal has, the more blocks one change of it can wake. */
  private weightOf(signal: number): number {
    return 1 + lengthOf(this.operands, signal);
  }

  /** Credits a signal's driver and a bounded number of its readers, which keeps packing linear at any fan-out. */
  private use(signal: number, block: number): void {
    if (this.usedBy[signal] === block) return;
    this.usedBy[signal] = block;
    const { start, items } = this.operands;
    const gain = SHARING_GAIN * this.weightOf(signal);
    this.credit(signal, block, gain);
    let first = this.firstFreeReader[signal]!;
    while (first < start[signal + 1]! && !this.free[items[first]! >> 1]) first++;
    this.firstFreeReader[signal] = first;
    const end = Math.min(start[signal + 1]!, first + CROWD);
    for (let index = first; index < end; index++) this.credit(items[index]! >> 1, block, gain);
  }

  private credit(gate: number, block: number, gain: number): void {
    if (!this.free[gate]) return;
    if (this.candidateFor[gate] !== block) {
      if (this.candidates.length === MAX_CANDIDATES) return;
      if (this.candidateFor[gate] === UNPLACED) this.frontier.push(gate);
      this.candidateFor[gate] = block;
      this.candidates.push(gate);
      this.worth[gate] = -this.weightOf(gate);
      forEachItem(this.sources, gate, (source) => {
        this.worth[gate]! -= this.weightOf(source);
      });
    }
    this.worth[gate]! += gain;
  }
}
