import { BLOCK, BUFFER_ROWS, blockAddress, CLUSTER, LANES, LOG, laneAddress } from './kernel/layout';
import type { KernelMemory } from './kernel/memory';
import { buildLists, type Lists } from './lists';
import { type Packing, UNPLACED } from './pack-gates';
import type { Wiring } from './wiring';

/** Where recorded nets are read. A *tap* is a block with recorded lanes, and a *source* is 16 × a tap + a lane. */
export interface Taps {
  nets: readonly number[];
  /** The address of each tap. */
  blocks: number[];
  /** For each net. */
  sources: number[][];
  /** For each source, the places in `nets` that are on if it is. */
  readers: Lists;
}

/**
 * Marks the lanes that the kernel logs. An untracked cluster is read from its drivers. A host's output or tracked
 * cluster that no gate reads has no lane, and is lent a spare one, so that probing never changes the packing.
 */
export class Tapper {
  readonly slotOfSignal: Int32Array;
  private readonly placeOfTracked: Int32Array;
  private lentTo: number[] = [];
  private blocks: number[] = [];

  constructor(
    private readonly wiring: Wiring,
    private readonly packing: Packing,
    private readonly memory: KernelMemory,
  ) {
    this.slotOfSignal = packing.slotOfSignal.slice();
    this.placeOfTracked = new Int32Array(wiring.drivers.start.length - 1).fill(UNPLACED);
    wiring.tracked.forEach((cluster, place) => {
      this.placeOfTracked[cluster] = place;
    });
  }

  /** In place of the nets before. `outputs` has the host's, by net. */
  tap(nets: readonly number[], outputs: Uint8Array): Taps {
    const { memory } = this;
    for (const block of this.blocks) memory.write(block + BLOCK.tap, 0);
    for (const signal of this.lentTo) this.place(signal, UNPLACED);
    [this.blocks, this.lentTo] = [[], []];
    const sourcesByNet = nets.map((net) => Array.from(this.signalsOf(net), (signal) => this.sourceOf(signal, outputs)));
    if (this.blocks.length > LOG.mostTaps) {
      this.tap([], outputs);
      throw new RangeError('The probed wires have too many drivers to be recorded.');
    }
    const readers = buildLists(LANES * this.blocks.length, (add) => {
      for (const [place, sources] of sourcesByNet.entries()) for (const source of sources) add(source, place);
    });
    return { nets, blocks: this.blocks, sources: sourcesByNet, readers };
  }

  private signalsOf(net: number): Iterable<number> {
    const { start, items } = this.wiring.drivers;
    return this.placeOfTracked[net] === UNPLACED ? items.subarray(start[net], start[net + 1]) : [net];
  }

  private sourceOf(signal: number, outputs: Uint8Array): number {
    const { memory, blocks } = this;
    if (this.slotOfSignal[signal] === UNPLACED) this.lendLane(signal, outputs);
    const slot = this.slotOfSignal[signal]!;
    const block = blockAddress(slot >> 4);
    const tap = memory.read(block + BLOCK.tap) || (blocks.push(block) - 1) << LANES;
    memory.write(block + BLOCK.tap, tap | (1 << (slot % LANES)));
    return LANES * (tap >> LANES) + (slot % LANES);
  }

  private lendLane(signal: number, outputs: Uint8Array): void {
    const { memory } = this;
    const slot = LANES * this.packing.blockCount + this.lentTo.push(signal) - 1;
    const cluster = this.place(signal, slot);
    const on = cluster === undefined ? outputs[signal]! : memory.read(cluster + CLUSTER.on);
    const lane = laneAddress(slot);
    if (slot % LANES === 0) memory.bytes.fill(BUFFER_ROWS, lane + BLOCK.offRows, lane + BLOCK.offRows + LANES);
    memory.bytes[lane + BLOCK.first] = on;
    memory.bytes[lane + BLOCK.output] = -on;
  }

  /** Returns the signal's address if it is a tracked cluster. */
  private place(signal: number, slot: number): number | undefined {
    this.slotOfSignal[signal] = slot;
    const cluster = this.memory.clusters[this.placeOfTracked[signal] ?? UNPLACED];
    if (cluster !== undefined) this.memory.feedLane(cluster, slot);
    return cluster;
  }
}
