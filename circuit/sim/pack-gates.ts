import { LANES } from './kernel/layout';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';
import type { Wiring } from './wiring';
import { WorkList } from './work-list';

export const UNPLACED = -1;

/** A net with more readers gets a block to itself, so that its neighbours' changes do not walk its edges. */
const CROWD = 48;
/** For the same reason, nets with more readers than this share blocks only with each other. */
const WIDE = 8;
/** What one connection to the block is worth, where each connection of any kind costs 1, up to MAX_COST. */
const TIE = 2;
const MAX_COST = 8;
const MAX_CANDIDATES = 512;

export interface Packing {
  /** For each net, 16 × its block + its lane, or UNPLACED. */
  slotOfSignal: Int32Array;
  /** The reverse. */
  signalOfSlot: Int32Array;
  blockCount: number;
}

/**
 * Puts gates that are wired closely into the same block, whatever their order in the file: they change together, and
 * few edges leave the block. The host's outputs and tracked clusters are set at other moments of a tick, and a block
 * may change only once in it, so each kind gets blocks of its own.
 */
export function packGates({ gates, hostOutputs, tracked, operands, watched }: Wiring): Packing {
  const packer = new Packer(operands);
  const gateSignals = Int32Array.from(gates, ({ signal }) => signal);
  const needsLane = (net: number) => watched[net] === 1 || lengthOf(operands, net) > 0;
  packer.placeCrowdedNets();
  packer.placeTogether(gateSignals.filter((net) => lengthOf(operands, net) > WIDE));
  packer.placeTogether(gateSignals);
  packer.placeByReaders(hostOutputs.filter(needsLane));
  packer.placeByReaders(tracked.filter(needsLane));
  const { slotOfSignal } = packer;
  const blockCount = packer.nextSlot / LANES;
  const signalOfSlot = new Int32Array(packer.nextSlot).fill(UNPLACED);
  slotOfSignal.forEach((slot, net) => {
    if (slot !== UNPLACED) signalOfSlot[slot] = net;
  });
  return { slotOfSignal, signalOfSlot, blockCount };
}

class Packer {
  readonly slotOfSignal: Int32Array;
  nextSlot = 0;
  private readonly sources: Lists;
  /** Gates that still need a lane in a shared block. */
  private readonly free: Uint8Array;
  /** How strongly each candidate is tied to the block being filled. */
  private readonly affinity: Int32Array;
  private candidates: number[] = [];
  /** Candidates that earlier blocks had no room for. Starting from these keeps neighbouring blocks close in memory. */
  private readonly frontier: WorkList;
  /** For each net, the last block that it was offered to as a source. */
  private readonly offeredTo: Int32Array;
  /** For each net, where its first reader that may be free is in `operands`. */
  private readonly firstFreeReader: Int32Array;

  constructor(private readonly operands: Lists) {
    const netCount = operands.start.length - 1;
    this.slotOfSignal = new Int32Array(netCount).fill(UNPLACED);
    this.sources = buildLists(netCount, (add) => {
      for (let net = 0; net < netCount; net++) forEachItem(operands, net, (operand) => add(operand >> 1, net));
    });
    this.free = new Uint8Array(netCount);
    this.frontier = new WorkList(netCount);
    this.affinity = new Int32Array(netCount);
    this.offeredTo = new Int32Array(netCount).fill(-1);
    this.firstFreeReader = operands.start.slice();
  }

  placeCrowdedNets(): void {
    for (let net = 0; net < this.free.length; net++) {
      if (lengthOf(this.operands, net) <= CROWD) continue;
      this.place(net);
      this.closeBlock();
    }
  }

  /** Grows each block from one gate, always by the candidate that is most strongly tied to it. */
  placeTogether(nets: Int32Array): void {
    for (const net of nets) this.free[net] = +(this.slotOfSignal[net] === UNPLACED);
    let seeded = this.frontier.length;
    for (const start of nets) {
      while (this.free[start]) {
        let net = this.takeBestCandidate();
        while (net === undefined || !this.free[net]) {
          net = seeded < this.frontier.length ? this.frontier.items[seeded++] : start;
        }
        this.place(net);
        this.attractNeighbours(net);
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

  private place(net: number): void {
    this.free[net] = 0;
    this.slotOfSignal[net] = this.nextSlot++;
  }

  private closeBlock(): void {
    this.nextSlot = LANES * Math.ceil(this.nextSlot / LANES);
    for (const net of this.candidates) {
      this.affinity[net] = 0;
      this.frontier.add(net);
    }
    this.candidates = [];
  }

  private takeBestCandidate(): number | undefined {
    const { candidates, affinity } = this;
    let best = 0;
    for (let index = 1; index < candidates.length; index++) {
      if (affinity[candidates[index]!]! > affinity[candidates[best]!]!) best = index;
    }
    return candidates.splice(best, 1)[0];
  }

  private attractNeighbours(gate: number): void {
    const block = Math.floor(this.slotOfSignal[gate]! / LANES);
    this.attractReaders(gate);
    this.offeredTo[gate] = block;
    forEachItem(this.sources, gate, (source) => {
      this.attract(source);
      if (this.offeredTo[source] !== block) this.attractReaders(source);
      this.offeredTo[source] = block;
    });
  }

  /** Looks at a bounded number of readers, which keeps packing linear however large the fan-out. */
  private attractReaders(net: number): void {
    const { start, items } = this.operands;
    let first = this.firstFreeReader[net]!;
    while (first < start[net + 1]! && !this.free[items[first]! >> 1]) first++;
    this.firstFreeReader[net] = first;
    const end = Math.min(start[net + 1]!, first + CROWD);
    for (let index = first; index < end; index++) this.attract(items[index]! >> 1);
  }

  private attract(net: number): void {
    if (!this.free[net]) return;
    if (this.affinity[net] === 0) {
      if (this.candidates.length === MAX_CANDIDATES) return;
      this.candidates.push(net);
      this.affinity[net] = Math.max(0, MAX_COST - lengthOf(this.operands, net) - lengthOf(this.sources, net));
    }
    this.affinity[net]! += TIE;
  }
}
