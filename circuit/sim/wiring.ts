import { type Board, inputNet, partOf } from '@/circuit/parts/board';
import { findGates, type Gates, type Probes } from './gates';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';

/** An operand's count of high drivers is one byte. */
const MAX_DIRECT_DRIVERS = 255;
/** How many times more connections than wires it may take to join each driver of a cluster to each reader. */
const MAX_DIRECT_GROWTH = 4;

/**
 * Who drives and who reads each net. Most clusters cost nothing while running, because gates read their drivers
 * directly. The rest are *tracked*: `Clusters` keeps their state, and gates read that.
 */
export interface Wiring {
  gates: Gates;
  probes: Probes;
  /** For each cluster, the outputs wired to it. */
  drivers: Lists;
  /** The tracked clusters. The next three fields, and `Clusters`, know one by its place in this list. */
  tracked: Int32Array;
  /** For each output, the tracked clusters that it drives. */
  trackedTargets: Lists;
  /** For each tracked cluster, the singers and drums on it. */
  players: Lists;
  /** The two tracked clusters of each link: first the relays, as in `probes.relays`, and then the Fast Buffers. */
  linkEnds: Int32Array;
  /** For each signal, the gate operands that count it: 2 × the gate's signal, plus 1 for "others". */
  operands: Lists;
}

export function traceWiring(board: Board, savedPegs: Uint8Array, playing: readonly number[]): Wiring {
  const { clusterCount, netCount, pegNet, wireNet } = board;
  const { wires } = board.save;
  const { gates, probes } = findGates(board, savedPegs);
  const drivers = buildLists(clusterCount, (add) => {
    wireNet.forEach((net, wire) => {
      if (net >= clusterCount) add(Math.min(pegNet[wires.pegs[2 * wire]!]!, pegNet[wires.pegs[2 * wire + 1]!]!), net);
    });
  });

  // Linked clusters come first, in the order of their links, so that those which change together are close in memory.
  const tracked: number[] = [];
  const placeOf = new Int32Array(clusterCount).fill(-1);
  const track = (cluster: number) => {
    if (placeOf[cluster]! < 0) placeOf[cluster] = tracked.push(cluster) - 1;
    return placeOf[cluster]!;
  };
  const linkEnds = linkedClusters(board, probes.relays.items).map(track);
  for (const cluster of uncountableClusters(board, gates, drivers)) track(cluster);

  const operands = buildLists(probes.signalCount, (add) => {
    forEachInput(board, gates, (cluster, gate, input) => {
      const operand = 2 * gates.signal[gate]! + Math.min(input, 1);
      if (placeOf[cluster]! >= 0) add(cluster, operand);
      else forEachItem(drivers, cluster, (output) => add(output, operand));
    });
  });

  // Tracked only now, so that gates still count the drivers of these clusters.
  const places = playing.map((player) => track(inputNet(board, player)));
  const players = buildLists(tracked.length, (add) => {
    for (let index = 0; index < playing.length; index++) add(places[index]!, playing[index]!);
  });
  const trackedTargets = buildLists(netCount, (add) => {
    tracked.forEach((cluster, place) => {
      forEachItem(drivers, cluster, (output) => add(output, place));
    });
  });
  return { gates, probes, drivers, tracked: Int32Array.from(tracked), trackedTargets, players, linkEnds, operands };
}

function forEachInput(board: Board, gates: Gates, visit: (cluster: number, gate: number, input: number) => void): void {
  gates.component.forEach((component, gate) => {
    for (let input = 0; input < gates.inputCount[gate]!; input++) visit(inputNet(board, component, input), gate, input);
  });
}

/** The clusters whose drivers are too many for a gate to count. */
function uncountableClusters(board: Board, gates: Gates, drivers: Lists): number[] {
  const clusters: number[] = [];
  const readerCount = new Int32Array(board.clusterCount);
  forEachInput(board, gates, (cluster, gate, input) => {
    readerCount[cluster]!++;
    // A wide AND adds up its other inputs, so each must count as 1 at most.
    if (input > 0 && gates.othersNeeded[gate]! > 0 && lengthOf(drivers, cluster) > 1) clusters.push(cluster);
  });
  readerCount.forEach((readers, cluster) => {
    const driverCount = lengthOf(drivers, cluster);
    const tooDense = driverCount * readers > MAX_DIRECT_GROWTH * (driverCount + readers);
    if (tooDense || (readers > 0 && driverCount > MAX_DIRECT_DRIVERS)) clusters.push(cluster);
  });
  return clusters;
}

/** A Relay or Fast Buffer links the clusters of its last two pegs. */
function linkedClusters(board: Board, relays: Int32Array): Int32Array {
  const links = [...relays];
  for (let component = 0; component < board.save.components.count; component++) {
    if (partOf(board, component).behaviour === 'fastBuffer') links.push(component);
  }
  return new Int32Array(2 * links.length).map((_, end) => {
    const link = links[end >> 1]!;
    return inputNet(board, link, partOf(board, link).inputs - 2 + (end & 1));
  });
}
