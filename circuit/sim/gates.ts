import { type Board, inputNet, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import { ROW_MASKS } from './kernel/layout';
import { groupBy, type Lists } from './lists';

/** A gate's next output, from its first input, its other inputs (all of them on) and its present output. */
type GateRule = (first: boolean, others: boolean, output: boolean) => boolean;

const follow: GateRule = (input) => input;

const GATE_RULES: Partial<Record<Behaviour, GateRule>> = {
  inverter: (input) => !input,
  buffer: follow,
  and: (first, others) => first && others,
  xor: (first, second) => first !== second,
  latch: (data, enable, output) => (enable ? data : output),
};

const PROBE_RULES: Partial<Record<Behaviour, GateRule>> = {
  relay: follow,
  fastBuffer: () => true,
  delayer: follow,
  oracle: follow,
};

/**
 * A Relay, Delayer or Oracle reads its peg 0 through a *probe*: a buffer among the gates, which changes in just the
 * tick in which the part acts. A *signal* is a net or a probe. Probes are numbered after the nets, in this order.
 */
export interface Probes {
  /** The links that each probe switches. Relays with one control share one, and Fast Buffers one that is always on. */
  links: Lists;
  delayers: Int32Array;
  oracles: Int32Array;
  firstLink: number;
  firstDelayer: number;
  firstOracle: number;
  /** For each probe, the state in which its part is at rest as saved. Any other makes it act in the first tick. */
  saved: Uint8Array;
}

/** Everything that the kernel evaluates, probes included, with one entry in each array. */
export interface Gates {
  signal: Int32Array;
  /** The gate reads the first `inputCount` pegs of this component. */
  component: Int32Array;
  inputCount: Uint8Array;
  /** For an AND with three inputs or more, "others" starts this far below 0, and reaches 0 when all are on. */
  othersNeeded: Uint8Array;
  offRows: Uint8Array;
}

export function findGates(board: Board, savedPegs: Uint8Array): { gates: Gates; probes: Probes } {
  const { count, firstPeg, inputCount: pegCount } = board.save.components;
  const behaviours = Array.from({ length: count }, (_, component) => behaviourOf(board, component));
  const everyComponent = new Int32Array(count).map((_, component) => component);
  const all = (...wanted: string[]) => everyComponent.filter((component) => wanted.includes(behaviours[component]!));

  const plain = all(...Object.keys(GATE_RULES));
  const savedProbe = (part: number) => {
    if (behaviours[part] === 'relay') return savedPegs[firstPeg[part]!]!;
    return behaviours[part] === 'delayer' ? savedPegs[firstPeg[part]! + pegCount[part]!]! : 1;
  };
  // A generated save may have the pegs of one control cluster in different states.
  const controlOf = (link: number) =>
    behaviours[link] === 'relay' ? 2 * inputNet(board, link) + savedProbe(link) : 2 * board.clusterCount;
  const links = groupBy(all('relay', 'fastBuffer'), 2 * board.clusterCount + 1, controlOf);
  const [delayers, oracles] = [all('delayer'), all('oracle')];
  const leadingLinks = links.start.slice(0, -1).map((start) => links.items[start]!);
  const component = Int32Array.from([...plain, ...leadingLinks, ...delayers, ...oracles]);

  const isPlain = (gate: number) => gate < plain.length;
  const signal = component.map((part, gate) =>
    isPlain(gate) ? outputNet(board, part) : board.netCount + gate - plain.length,
  );
  const inputCount = Uint8Array.from(component, (part, gate) =>
    isPlain(gate) ? pegCount[part]! : +(behaviours[part] !== 'fastBuffer'),
  );
  const othersNeeded = inputCount.map((inputs) => (inputs > 2 ? inputs - 1 : 0));
  const offRows = othersNeeded.map((needed, gate) =>
    offRowsOf((isPlain(gate) ? GATE_RULES : PROBE_RULES)[behaviours[component[gate]!]!]!, needed > 0),
  );

  const firstLink = board.netCount;
  const firstDelayer = firstLink + leadingLinks.length;
  const firstOracle = firstDelayer + delayers.length;
  const saved = Uint8Array.from(component.subarray(plain.length), savedProbe);
  return {
    gates: { signal, component, inputCount, othersNeeded, offRows },
    probes: { links, delayers, oracles, firstLink, firstDelayer, firstOracle, saved },
  };
}

/** A Delayer of one tick, which generated saves use by the thousand, is a Buffer. */
function behaviourOf(board: Board, component: number): Behaviour {
  const { behaviour } = partOf(board, component);
  return behaviour === 'delayer' && settingsOf(board, component).delayTicks <= 1 ? 'buffer' : behaviour;
}

function offRowsOf(rule: GateRule, isWide: boolean): number {
  let offRows = 0;
  for (let row = 1; row < 256; row *= 2) {
    const others = (row & ROW_MASKS[1]) !== 0;
    if (!rule((row & ROW_MASKS[0]) !== 0, others !== isWide, (row & ROW_MASKS[2]) === 0)) offRows |= row;
  }
  return offRows;
}
