import { LANES } from './gate-kernel';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';

export const UNPLACED = -1;

/** A net with more readers gets a block to itself, so that its neighbours' changes do not walk its edges. */
const CROWD = 48;
const READER_AFFINITY = 2;
const SOURCE_AFFINITY = 2;
const SIBLING_AFFINITY = 2;

export interface Packing {
  /** For each net, 16 × its block + its lane, or UNPLACED. */
  slotOfNet: Int32Array;
  /** The reverse. */
  netOfSlot: Int32Array;
  blockCount: number;
}

/**
 * Puts gates that are wired closely into the same block, whatever their order in the file: they change together, and
 * few edges leave the block. Nets that the host sets, and gates read, get blocks of their own.
 */
export function packGates(gateNets: Int32Array, operands: Lists): Packing {
  const packer = new Packer(gateNets, operands);
  packer.placeGates();
  packer.placeHostNets();
  const { slotOfNet } = packer;
  const blockCount = packer.nextSlot / LANES;
  const netOfSlot = new Int32Array(packer.nextSlot).fill(UNPLACED);
  slotOfNet.forEach((slot, net) => {
    if (slot !== UNPLACED) netOfSlot[slot] = net;
  });
  return { slotOfNet, netOfSlot, blockCount };
}

class Packer {
  readonly slotOfNet: Int32Array;
  nextSlot = 0;
  private readonly sources: Lists;
  /** Gates that still need a lane in a shared block. */
  private readonly free: Uint8Array;
  /** How strongly each candidate is tied to the block being filled. */
  private readonly affinity: Int32Array;
  private candidates: number[] = [];
  /** Candidates that earlier blocks had no room for. Starting from these keeps neighbouring blocks close in memory. */
  private readonly frontier: number[] = [];
  /** For each net, the last block that it was offered to as a source. */
  private readonly offeredTo: Int32Array;
  /** For each net, where its first reader that may be free is in `operands`. */
  private readonly firstFreeReader: Int32Array;
  private readonly placed: number[] = [];

  constructor(
    private readonly gateNets: Int32Array,
    private readonly operands: Lists,
  ) {
    const netCount = operands.start.length - 1;
    this.slotOfNet = new Int32Array(netCount).fill(UNPLACED);
    this.sources = buildLists(netCount, (add) => {
      for (let net = 0; net < netCount; net++) forEachItem(operands, net, (operand) => add(operand >> 1, net));
    });
    this.free = new Uint8Array(netCount);
    this.affinity = new Int32Array(netCount);
    this.offeredTo = new Int32Array(netCount).fill(-1);
    this.firstFreeReader = operands.start.slice();
  }

  placeGates(): void {
    for (const net of this.gateNets) this.free[net] = 1;
    for (let net = 0; net < this.free.length; net++) {
      if (lengthOf(this.operands, net) <= CROWD) continue;
      this.place(net);
      this.closeBlock();
    }
    let seeded = 0;
    for (const start of this.gateNets) {
      while (this.free[start]) {
        let net = this.takeBestCandidate();
        while (net === undefined || !this.free[net])
          net = seeded < this.frontier.length ? this.frontier[seeded++] : start;
        this.place(net);
        this.attractNeighbours(net);
        if (this.nextSlot % LANES === 0) this.closeBlock();
      }
    }
    this.closeBlock();
  }

  placeHostNets(): void {
    for (const gate of this.placed.slice()) {
      forEachItem(this.sources, gate, (net) => {
        if (this.slotOfNet[net] === UNPLACED) this.place(net);
      });
    }
    this.closeBlock();
  }

  private place(net: number): void {
    this.free[net] = 0;
    this.slotOfNet[net] = this.nextSlot++;
    this.placed.push(net);
  }

  private closeBlock(): void {
    this.nextSlot = LANES * Math.ceil(this.nextSlot / LANES);
    for (const net of this.candidates) {
      this.affinity[net] = 0;
      this.frontier.push(net);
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
    const block = Math.floor(this.slotOfNet[gate]! / LANES);
    this.attractReaders(gate, READER_AFFINITY);
    this.offeredTo[gate] = block;
    forEachItem(this.sources, gate, (source) => {
      this.attract(source, SOURCE_AFFINITY);
      if (this.offeredTo[source] !== block) this.attractReaders(source, SIBLING_AFFINITY);
      this.offeredTo[source] = block;
    });
  }

  /** Looks at a bounded number of readers, which keeps packing linear however large the fan-out. */
  private attractReaders(net: number, strength: number): void {
    const { start, items } = this.operands;
    let first = this.firstFreeReader[net]!;
    while (first < start[net + 1]! && !this.free[items[first]! >> 1]) first++;
    this.firstFreeReader[net] = first;
    const end = Math.min(start[net + 1]!, first + CROWD);
    for (let index = first; index < end; index++) this.attract(items[index]! >> 1, strength);
  }

  private attract(net: number, strength: number): void {
    if (!this.free[net]) return;
    if (this.affinity[net] === 0) this.candidates.push(net);
    this.affinity[net]! += strength;
  }
}
