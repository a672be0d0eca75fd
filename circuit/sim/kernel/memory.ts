import type { Edges } from '@/circuit/sim/gate-edges';
import { forEachItem, lengthOf } from '@/circuit/sim/lists';
import { type Packing, UNPLACED } from '@/circuit/sim/pack-gates';
import type { Wiring } from '@/circuit/sim/wiring';
import {
  BLOCK,
  BUNDLE,
  blockAddress,
  CHANGE,
  CLUSTER,
  EDGE,
  EDGES_PER_BUNDLE,
  END,
  ENTRY,
  HEADER,
  LANES,
  LIST,
  LIST_END,
  LOG,
  laneAddress,
  logBytesPerTick,
  NO_LANE,
  REPORT,
  RING,
  ROW_MASKS,
  WATCH,
} from './layout';

const PAGE_BYTES = 65_536;

/** A board written out as layout.ts says, with everything off and every link open. The gates' rules are left blank. */
export class KernelMemory {
  readonly memory: WebAssembly.Memory;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  /** The address of each tracked cluster, by its place in `Wiring.tracked`. */
  readonly clusters: Int32Array;
  /** The first address not given out yet. */
  private size: number;

  constructor(
    private readonly wiring: Wiring,
    private readonly packing: Packing,
    edges: Edges,
  ) {
    const { signalOfSlot, spareBlockCount } = packing;
    const blockCount = packing.blockCount + spareBlockCount;
    const edgeCount = edges.target.length;
    const moreBundles = Math.ceil(edgeCount / EDGES_PER_BUNDLE);
    const watchedSlots = signalOfSlot.map((_, slot) => slot).filter((slot) => this.isWatched(signalOfSlot[slot]!));
    const watchedBlocks = new Set(watchedSlots.map((slot) => slot >> 4));

    this.size = blockAddress(blockCount);
    // Every list has room for what the kernel writes past its end.
    const lists = [
      [LIST.queue, this.allocate(ENTRY, blockCount + 1)],
      [LIST.changes, this.allocate(CHANGE.size, blockCount + 2 * spareBlockCount + moreBundles + 1)],
      [LIST.liveEdges, this.allocate(ENTRY, edgeCount + EDGES_PER_BUNDLE)],
      [LIST.reports, this.allocate(REPORT.size, blockCount)],
      [LIST.touched, this.allocate(ENTRY, 2 * wiring.tracked.length + 1)],
      [LIST.events, this.allocate(ENTRY, watchedSlots.length + 1)],
    ] as const;
    const bundles = this.allocate(BUNDLE.size, moreBundles);
    const firstEdge = this.allocate(EDGE.size, edgeCount);
    // The rest is given out as each watch is written, so that what one lane changes lies together in memory.
    const watchBytes =
      LANES * WATCH.size * watchedBlocks.size +
      ENTRY * wiring.trackedTargets.items.length +
      END.size * wiring.linkEnds.length +
      CLUSTER.size * wiring.tracked.length;

    this.clusters = new Int32Array(wiring.tracked.length);
    const log = this.size + watchBytes;
    const end = log + LOG.bytes + logBytesPerTick(blockCount);
    this.memory = new WebAssembly.Memory({ initial: Math.ceil(end / PAGE_BYTES) });
    this.bytes = new Uint8Array(this.memory.buffer);
    this.words = new Int32Array(this.memory.buffer);
    for (const [list, start] of [...lists, [LIST.log, log]])
      for (const field of [list, list + LIST_END]) this.write(field, start);
    for (let block = 0; block < blockCount; block++) this.write(blockAddress(block) + BLOCK.queueStep, ENTRY);
    this.writeTables();
    this.writeEdges(edges, bundles, firstEdge);
    for (const slot of watchedSlots) this.writeWatch(slot);
    for (let place = 0; place < wiring.tracked.length; place++) this.clusterAt(place);
  }

  read(address: number): number {
    return this.words[address >> 2]!;
  }

  write(address: number, value: number): void {
    this.words[address >> 2] = value;
  }

  /** A block's outputs, as bits. */
  laneBits(block: number): number {
    let bits = 0;
    for (let lane = 0; lane < LANES; lane += 4) {
      // The product has the lowest bit of each of the four bytes in its top four.
      bits |= (Math.imul(this.read(block + BLOCK.output + lane) & 0x01010101, 0x10204080) >>> 28) << lane;
    }
    return bits;
  }

  /** Says which lane, if any, is given a tracked cluster's state. */
  feedLane(cluster: number, slot: number): void {
    this.write(cluster + CLUSTER.operand, (slot === UNPLACED ? HEADER.spareBlock : laneAddress(slot)) + BLOCK.first);
  }

  private allocate(recordSize: number, count: number): number {
    const start = this.size;
    this.size += recordSize * count;
    return start;
  }

  private isWatched(signal: number): boolean {
    return signal !== UNPLACED && this.wiring.watched[signal] === 1;
  }

  private writeTables(): void {
    ROW_MASKS.forEach((mask, index) => {
      this.bytes.fill(mask, HEADER.rowMasks + LANES * index, HEADER.rowMasks + LANES * (index + 1));
    });
    const bundle = Array.from({ length: EDGES_PER_BUNDLE }, (_, edge) => edge);
    for (let subset = 0; subset < 2 ** EDGES_PER_BUNDLE; subset++) {
      const offsets = bundle.filter((edge) => subset & (1 << edge)).map((edge) => EDGE.size * edge);
      new Uint16Array(this.memory.buffer, HEADER.subsets + 16 * subset).set(offsets);
    }
  }

  private writeEdges({ start, target, sourceLanes }: Edges, bundles: number, firstEdge: number): void {
    const halves = new Uint16Array(this.memory.buffer);
    const writeEdge = (block: number, index: number): number => {
      const [edge, to] = [firstEdge + EDGE.size * index, target[index]!];
      const lanes = sourceLanes.subarray(LANES * index, LANES * (index + 1));
      this.bytes.set(lanes, edge + EDGE.sourceLanes);
      this.write(edge + EDGE.source, blockAddress(block));
      this.write(edge + EDGE.operand, blockAddress(to >> 1) + (to & 1 ? BLOCK.others : BLOCK.first));
      return lanes.reduce((bits, lane) => (lane === NO_LANE ? bits : bits | (1 << lane)), 0);
    };

    let freeBundles = bundles;
    for (let block = 0; block < this.packing.blockCount; block++) {
      const bundleCount = Math.ceil((start[block + 1]! - start[block]!) / EDGES_PER_BUNDLE);
      const bundleAddress = (number: number) =>
        number === 0 ? blockAddress(block) + BLOCK.bundle : freeBundles + BUNDLE.size * (number - 1);
      let laterLaneBits = 0;
      for (let number = bundleCount - 1; number >= 0; number--) {
        const [bundle, first] = [bundleAddress(number), start[block]! + EDGES_PER_BUNDLE * number];
        this.write(bundle + BUNDLE.firstEdge, firstEdge + EDGE.size * first);
        this.write(bundle + BUNDLE.next, bundleAddress(number + 1));
        this.write(bundle + BUNDLE.laterLaneBits, laterLaneBits);
        for (let place = 0; place < Math.min(EDGES_PER_BUNDLE, start[block + 1]! - first); place++) {
          const laneBits = writeEdge(block, first + place);
          halves[((bundle + BUNDLE.laneBits) >> 1) + place] = laneBits;
          laterLaneBits |= laneBits;
        }
      }
      freeBundles += BUNDLE.size * Math.max(0, bundleCount - 1);
    }
  }

  private writeWatch(slot: number): void {
    const { trackedTargets, probes } = this.wiring;
    const signal = this.packing.signalOfSlot[slot]!;
    const block = blockAddress(slot >> 4);
    const watchedLanes = this.read(block + BLOCK.watchedLanes);
    if (watchedLanes === 0) this.write(block + BLOCK.watches, this.allocate(WATCH.size, LANES));
    this.write(block + BLOCK.watchedLanes, watchedLanes | (1 << (slot % LANES)));

    const watch = this.read(block + BLOCK.watches) + WATCH.size * (slot % LANES);
    if (lengthOf(trackedTargets, signal) > 0) this.writeDrives(watch, signal);
    else if (signal >= probes.firstSignal && signal < probes.firstHostSignal) this.writeEnds(watch, signal);
    else {
      this.write(watch + WATCH.event, 2 * signal);
      this.write(watch + WATCH.eventStep, ENTRY);
    }
  }

  private writeDrives(watch: number, output: number): void {
    const { trackedTargets } = this.wiring;
    let entry = this.allocate(ENTRY, lengthOf(trackedTargets, output));
    this.write(watch + WATCH.drivesStart, entry);
    this.write(watch + WATCH.drivesEnd, this.size);
    forEachItem(trackedTargets, output, (place) => {
      this.write(entry, this.clusterAt(place));
      entry += ENTRY;
    });
  }

  private writeEnds(watch: number, probe: number): void {
    const { probes, linkEnds, endIsFed } = this.wiring;
    const group = probe - probes.firstSignal;
    const [first, count] = [2 * probes.links.start[group]!, 2 * lengthOf(probes.links, group)];
    const ends = this.allocate(END.size, count);
    this.write(watch + WATCH.endsStart, ends);
    this.write(watch + WATCH.endsEnd, this.size);
    for (let index = first; index < first + count; index++) {
      const end = ends + END.size * (index - first);
      const [near, far] = [this.clusterAt(linkEnds[index]!), this.clusterAt(linkEnds[index ^ 1]!)];
      this.write(end + END.cluster, near);
      this.write(end + END.upstream, endIsFed[index] ? far : near);
      this.write(end + END.downstream, endIsFed[index ^ 1] ? far : near);
    }
  }

  /** The address of a tracked cluster, which is written when it is first asked for. */
  private clusterAt(place: number): number {
    if (this.clusters[place] === 0) {
      const cluster = this.allocate(CLUSTER.size, 1);
      const slot = this.packing.slotOfSignal[this.wiring.tracked[place]!]!;
      this.write(cluster + RING.next, cluster);
      this.write(cluster + CLUSTER.touchStep, ENTRY);
      this.feedLane(cluster, slot);
      this.clusters[place] = cluster;
    }
    return this.clusters[place]!;
  }
}
