import { type Board, inputNet, outputNet, partOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import { buildLists, forEachItem, type Lists, lengthOf } from './lists';

/** A gate's next output, from its first input, its other inputs (all of them on) and its present output. */
export type GateRule = (first: boolean, others: boolean, output: boolean) => boolean;

/** The parts that run in the gate array. */
export const GATE_RULES: Partial<Record<Behaviour, GateRule>> = {
  inverter: (input) => !input,
  buffer: (input) => input,
  and: (first, others) => first && others,
  xor: (first, second) => first !== second,
  latch: (data, enable, output) => (enable ? data : output),
};

/** The other parts that act on their peg 0. */
const LISTENERS = new Set<Behaviour>(['relay', 'delayer', 'oracle', 'singer', 'drum']);

/** An operand's count of high drivers is one byte. */
const MAX_DIRECT_DRIVERS = 255;
/** How many times more connections than wires it may take to join each driver of a cluster to each reader. */
const MAX_DIRECT_GROWTH = 4;

/**
 * Who drives and who reads each net. Most clusters cost nothing while running, because gates read their drivers
 * directly. The rest are *tracked*: `Clusters` keeps their state, and gates read that.
 */
export interface Wiring {
  /** The components that are gates. */
  gates: Int32Array;
  /** For each cluster, the outputs wired to it. */
  drivers: Lists;
  /** For each cluster, the relays, delayers, oracles, singers and drums that act on it. */
  listeners: Lists;
  /** For each output, the tracked clusters that it drives. */
  trackedTargets: Lists;
  tracked: Uint8Array;
  /** For each net, the gate operands that count it: 2 × the gate's output net, plus 1 for "others". */
  operands: Lists;
}

export function traceWiring(board: Board): Wiring {
  const { clusterCount, netCount, pegNet, wireNet } = board;
  const { components, wires } = board.save;
  const everyComponent = new Int32Array(components.count).map((_, component) => component);
  const gates = everyComponent.filter((component) => partOf(board, component).behaviour in GATE_RULES);
  const listening = everyComponent.filter((component) => LISTENERS.has(partOf(board, component).behaviour));

  const drivers = buildLists(clusterCount, (add) => {
    wireNet.forEach((net, wire) => {
      if (net >= clusterCount) add(Math.min(pegNet[wires.pegs[2 * wire]!]!, pegNet[wires.pegs[2 * wire + 1]!]!), net);
    });
  });
  const listeners = buildLists(clusterCount, (add) => {
    for (const component of listening) add(inputNet(board, component), component);
  });

  const indirect = findIndirectClusters(board, gates, drivers);
  const tracked = indirect.map((isIndirect, cluster) => +(isIndirect || lengthOf(listeners, cluster) > 0));
  const trackedTargets = buildLists(netCount, (add) => {
    tracked.forEach((isTracked, cluster) => {
      if (isTracked) forEachItem(drivers, cluster, (output) => add(output, cluster));
    });
  });
  const operands = buildLists(netCount, (add) => {
    for (const gate of gates) {
      for (let input = 0; input < components.inputCount[gate]!; input++) {
        const cluster = inputNet(board, gate, input);
        const operand = 2 * outputNet(board, gate) + Math.min(input, 1);
        if (indirect[cluster]) add(cluster, operand);
        else forEachItem(drivers, cluster, (output) => add(output, operand));
      }
    }
  });
  return { gates, drivers, listeners, trackedTargets, tracked, operands };
}

/** Marks the clusters whose state a gate cannot get by counting their drivers. */
function findIndirectClusters(board: Board, gates: Int32Array, drivers: Lists): Uint8Array {
  const { count, inputCount } = board.save.components;
  const indirect = new Uint8Array(board.clusterCount);
  const readerCount = new Int32Array(board.clusterCount);
  for (const gate of gates) {
    for (let input = 0; input < inputCount[gate]!; input++) {
      const cluster = inputNet(board, gate, input);
      readerCount[cluster]!++;
      // A wide AND adds up its other inputs, so each must count as 1 at most.
      if (input > 0 && inputCount[gate]! > 2 && lengthOf(drivers, cluster) > 1) indirect[cluster] = 1;
    }
  }
  readerCount.forEach((readers, cluster) => {
    const driverCount = lengthOf(drivers, cluster);
    const tooDense = driverCount * readers > MAX_DIRECT_GROWTH * (driverCount + readers);
    if (tooDense || (readers > 0 && driverCount > MAX_DIRECT_DRIVERS)) indirect[cluster] = 1;
  });
  for (let component = 0; component < count; component++) {
    for (const cluster of linkedClusters(board, component) ?? []) indirect[cluster] = 1;
  }
  return indirect;
}

/** The two clusters that a Relay or Fast Buffer can link: its last two pegs. */
export function linkedClusters(board: Board, component: number): [from: number, to: number] | undefined {
  const { behaviour, inputs } = partOf(board, component);
  if (behaviour !== 'relay' && behaviour !== 'fastBuffer') return undefined;
  return [inputNet(board, component, inputs - 2), inputNet(board, component, inputs - 1)];
}
