import { type Board, inputNet, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import { ROW_MASKS } from './kernel-layout';
import { buildLists, type Lists } from './lists';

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

/**
 * A Relay, Delayer or Oracle reads its peg 0 through a *probe*: a buffer in the gate array, whose changes are reported
 * in just the tick in which the part acts on them. A *signal* is a net or a probe. Probes are numbered after the nets,
 * in the order of the parts here.
 */
export interface Probes {
  /** The relays of each probe. Those that have one control, and were saved alike, share it. */
  relays: Lists;
  delayers: Int32Array;
  oracles: Int32Array;
  firstRelay: number;
  firstDelayer: number;
  firstOracle: number;
  signalCount: number;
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
  const { count, inputCount: pegCount } = board.save.components;
  const behaviours = Array.from({ length: count }, (_, component) => behaviourOf(board, component));
  const everyComponent = new Int32Array(count).map((_, component) => component);
  const all = (behaviour: Behaviour) => everyComponent.filter((component) => behaviours[component] === behaviour);

  const plain = everyComponent.filter((component) => behaviours[component]! in GATE_RULES);
  const relays = groupRelays(board, all('relay'), savedPegs);
  const [delayers, oracles] = [all('delayer'), all('oracle')];
  const leadingRelays = relays.start.slice(0, -1).map((start) => relays.items[start]!);
  const component = Int32Array.from([...plain, ...leadingRelays, ...delayers, ...oracles]);

  const isPlain = (gate: number) => gate < plain.length;
  const signal = component.map((each, gate) =>
    isPlain(gate) ? outputNet(board, each) : board.netCount + gate - plain.length,
  );
  const inputCount = Uint8Array.from(component, (each, gate) => (isPlain(gate) ? pegCount[each]! : 1));
  const othersNeeded = inputCount.map((inputs) => (inputs > 2 ? inputs - 1 : 0));
  const offRows = othersNeeded.map((needed, gate) =>
    offRowsOf(GATE_RULES[behaviours[component[gate]!]!] ?? follow, needed > 0),
  );

  const firstDelayer = board.netCount + leadingRelays.length;
  const firstOracle = firstDelayer + delayers.length;
  const signalCount = firstOracle + oracles.length;
  return {
    gates: { signal, component, inputCount, othersNeeded, offRows },
    probes: { relays, delayers, oracles, firstRelay: board.netCount, firstDelayer, firstOracle, signalCount },
  };
}

/** A Delayer of one tick, which generated saves use by the thousand, is a Buffer. */
function behaviourOf(board: Board, component: number): Behaviour {
  const { behaviour } = partOf(board, component);
  return behaviour === 'delayer' && settingsOf(board, component).delayTicks <= 1 ? 'buffer' : behaviour;
}

function groupRelays(board: Board, relays: Int32Array, savedPegs: Uint8Array): Lists {
  const groupOfControl = new Int32Array(2 * board.clusterCount).fill(-1);
  let groupCount = 0;
  const groups = relays.map((relay) => {
    const control = 2 * inputNet(board, relay) + savedPegs[board.save.components.firstPeg[relay]!]!;
    if (groupOfControl[control]! < 0) groupOfControl[control] = groupCount++;
    return groupOfControl[control]!;
  });
  return buildLists(groupCount, (add) => {
    for (let index = 0; index < relays.length; index++) add(groups[index]!, relays[index]!);
  });
}

function offRowsOf(rule: GateRule, isWide: boolean): number {
  let offRows = 0;
  for (let row = 1; row < 256; row *= 2) {
    const others = (row & ROW_MASKS[1]) !== 0;
    if (!rule((row & ROW_MASKS[0]) !== 0, others !== isWide, (row & ROW_MASKS[2]) === 0)) offRows |= row;
  }
  return offRows;
}
