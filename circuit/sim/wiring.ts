import { type Board, inputNet, partOf } from '@/circuit/parts/board';
import { findGates, type Gate, type Probes } from './gates';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';

/** An operand's count of high drivers is one byte. */
const MAX_DIRECT_DRIVERS = 255;
/** How many times more connections than wires it may take to join each driver of a cluster to each reader. */
const MAX_DIRECT_GROWTH = 4;

/**
 * Who drives and who reads each signal. Most clusters cost nothing while running, because gates read their drivers
 * directly. The rest are *tracked*: the kernel keeps their state, and gates read that.
 */
export interface Wiring {
  gates: Gate[];
  probes: Probes;
  /** The outputs that are no gate's. */
  hostOutputs: Int32Array;
  /** For each cluster, the outputs wired to it. */
  drivers: Lists;
  /** The tracked clusters. The next two fields know one by its *place* in this list. */
  tracked: Int32Array;
  /** For each signal, the tracked clusters that it drives. */
  trackedTargets: Lists;
  /** The cluster at each end of each link. Link k of `probes.links.items` has the ends 2k and 2k + 1. */
  linkEnds: Int32Array;
  /** For each end, whether signals come out of the link there. */
  endIsFed: Uint8Array;
  /** For each signal, the gate operands that count it: 2 × the gate's signal, plus 1 for "others". */
  operands: Lists;
  /** For each signal, whether more than gates depends on it: a tracked cluster, a link or the host. */
  watched: Uint8Array;
}

/** `heard` are the clusters whose changes the host wants to know of. */
export function traceWiring(board: Board, savedPegs: Uint8Array, heard: readonly number[]): Wiring {
  const { clusterCount, netCount } = board;
  const { gates, probes } = findGates(board, savedPegs);
  const signalCount = netCount + probes.saved.length;
  const drivers = findDrivers(board);

  const tracked: number[] = [];
  const placeOf = new Int32Array(clusterCount).fill(-1);
  const track = (cluster: number) => {
    if (placeOf[cluster]! < 0) placeOf[cluster] = tracked.push(cluster) - 1;
    return placeOf[cluster]!;
  };
  const { clusters, endIsFed } = findLinkEnds(board, probes.links.items);
  const linkEnds = clusters.map(track);
  for (const cluster of uncountableClusters(board, gates, drivers)) track(cluster);
  const operands = buildLists(signalCount, (add) => {
    forEachInput(board, gates, (cluster, gate, input) => {
      const operand = 2 * gate.signal + Math.min(input, 1);
      if (placeOf[cluster]! >= 0) add(cluster, operand);
      else forEachItem(drivers, cluster, (output) => add(output, operand));
    });
  });
  // Tracked only now, so that gates still count the drivers of these clusters.
  for (const cluster of heard) track(cluster);

  const trackedTargets = buildLists(signalCount, (add) => {
    tracked.forEach((cluster, place) => {
      forEachItem(drivers, cluster, (output) => add(output, place));
    });
  });
  const watched = new Uint8Array(signalCount).map(
    (_, signal) => +(signal >= netCount || lengthOf(trackedTargets, signal) > 0),
  );
  for (const cluster of heard) watched[cluster] = 1;

  return {
    gates,
    probes,
    hostOutputs: findHostOutputs(board, gates),
    drivers,
    tracked: Int32Array.from(tracked),
    trackedTargets,
    linkEnds,
    endIsFed,
    operands,
    watched,
  };
}

export function findDrivers({ clusterCount, pegNet, wireNet, save: { wires } }: Board): Lists {
  return buildLists(clusterCount, (add) => {
    wireNet.forEach((net, wire) => {
      if (net >= clusterCount) add(Math.min(pegNet[wires.pegs[2 * wire]!]!, pegNet[wires.pegs[2 * wire + 1]!]!), net);
    });
  });
}

function findHostOutputs({ clusterCount, netCount }: Board, gates: Gate[]): Int32Array {
  const isGate = new Uint8Array(netCount);
  for (const { signal } of gates) if (signal < netCount) isGate[signal] = 1;
  return new Int32Array(netCount - clusterCount)
    .map((_, output) => clusterCount + output)
    .filter((net) => !isGate[net]);
}

function forEachInput(board: Board, gates: Gate[], visit: (cluster: number, gate: Gate, input: number) => void): void {
  for (const gate of gates) {
    for (let input = 0; input < gate.inputCount; input++) visit(board.pegNet[gate.firstPeg + input]!, gate, input);
  }
}

/** The clusters whose drivers are too many for a gate to count. */
function uncountableClusters(board: Board, gates: Gate[], drivers: Lists): number[] {
  const clusters: number[] = [];
  const readerCount = new Int32Array(board.clusterCount);
  forEachInput(board, gates, (cluster, gate, input) => {
    readerCount[cluster]!++;
    // A wide AND adds up its other inputs, so each must count as 1 at most.
    if (input > 0 && gate.othersNeeded > 0 && lengthOf(drivers, cluster) > 1) clusters.push(cluster);
  });
  readerCount.forEach((readers, cluster) => {
    const driverCount = lengthOf(drivers, cluster);
    const tooDense = driverCount * readers > MAX_DIRECT_GROWTH * (driverCount + readers);
    if (tooDense || (readers > 0 && driverCount > MAX_DIRECT_DRIVERS)) clusters.push(cluster);
  });
  return clusters;
}

/** A Relay links the clusters of its last two pegs both ways, and a Fast Buffer from the first to the second. */
export function findLinkEnds(board: Board, links: Int32Array): { clusters: Int32Array; endIsFed: Uint8Array } {
  const partAt = (end: number) => partOf(board, links[end >> 1]!);
  const clusters = new Int32Array(2 * links.length).map((_, end) =>
    inputNet(board, links[end >> 1]!, partAt(end).inputs - 2 + (end & 1)),
  );
  const endIsFed = new Uint8Array(clusters.length).map(
    (_, end) => +(end % 2 === 1 || partAt(end).behaviour === 'relay'),
  );
  return { clusters, endIsFed };
}
