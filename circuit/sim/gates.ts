import { programsOf } from '@/circuit/mods/part-programs';
import { type Board, inputNet, outputNet, partOf, settingsOf } from '@/circuit/parts/board';
import type { Behaviour } from '@/circuit/parts/part-table';
import { ROW_MASKS } from './kernel/layout';
import { groupBy, type Lists } from './lists';

/** A gate's next output, from its first input, its other inputs (all of them on) and its present output. */
type GateRule = (first: boolean, others: boolean, output: boolean) => boolean;

const follow: GateRule = (input) => input;
const all: GateRule = (first, others) => first && others;

const GATE_RULES: Partial<Record<Behaviour, GateRule>> = {
  inverter: (input) => !input,
  buffer: follow,
  and: all,
  xor: (first, second) => first !== second,
  latch: (data, enable, output) => (enable ? data : output),
};

/** An operand's count is one byte. */
const MAX_GATE_INPUTS = 256;

/** What a lane of the kernel evaluates. A *signal* is a net or a probe; probes are numbered after the nets. */
export interface Gate {
  signal: number;
  /** It reads `inputCount` pegs of the board, from `firstPeg` on. */
  firstPeg: number;
  inputCount: number;
  /** With three inputs or more, "others" starts this far below 0, and reaches 0 when all are on. */
  othersNeeded: number;
  offRows: number;
}

/**
 * A part that is no gate reads its inputs through a *probe*: a gate of its own, which changes in just the tick in which
 * the part acts. The probes of links come first, and those of scripted parts, one for each input, last.
 */
export interface Probes {
  /** The links that each of those switches. Relays with one control share one, and Fast Buffers one that is always on. */
  links: Lists;
  /** The part behind each of those in between: a Delayer, an Oracle, or an AND that is so wide that it is read in slices. */
  hostParts: number[];
  firstSignal: number;
  firstHostSignal: number;
  /** For each probe, the state in which its part is at rest as saved. Any other makes it act in the first tick. */
  saved: number[];
}

export function findGates(board: Board, savedPegs: Uint8Array): { gates: Gate[]; probes: Probes } {
  const { count, firstPeg, inputCount } = board.save.components;
  const gates: Gate[] = [];
  const saved: number[] = [];
  const addProbe = (rule: GateRule, peg: number, inputs: number, state: number) =>
    gates.push(gate(board.netCount + saved.push(state) - 1, rule, peg, inputs));

  const links = groupLinks(board, savedPegs);
  for (const start of links.start.subarray(0, -1)) {
    const link = links.items[start]!;
    if (partOf(board, link).behaviour === 'relay') addProbe(follow, firstPeg[link]!, 1, savedPegs[firstPeg[link]!]!);
    else addProbe(() => true, 0, 0, 1);
  }

  const firstHostSignal = board.netCount + saved.length;
  const hostParts: number[] = [];
  for (let part = 0; part < count; part++) {
    const { behaviour } = partOf(board, part);
    const [first, inputs] = [firstPeg[part]!, inputCount[part]!];
    // A Delayer of one tick, which generated saves use by the thousand, is a Buffer.
    const isBuffer = behaviour === 'delayer' && settingsOf(board, part).delayTicks <= 1;
    const rule = isBuffer ? follow : GATE_RULES[behaviour];
    if (rule && inputs <= MAX_GATE_INPUTS) gates.push(gate(outputNet(board, part), rule, first, inputs));
    else if (rule || behaviour === 'delayer' || behaviour === 'oracle') {
      // An Oracle keeps its saved output for as long as its input is on.
      const state = behaviour === 'oracle' ? 1 : savedPegs[first + inputs]!;
      for (let slice = 0; slice < inputs; slice += MAX_GATE_INPUTS) {
        addProbe(all, first + slice, Math.min(inputs - slice, MAX_GATE_INPUTS), state);
        hostParts.push(part);
      }
    }
  }
  for (const part of programsOf(board).keys()) {
    for (let input = 0; input < inputCount[part]!; input++) addProbe(follow, firstPeg[part]! + input, 1, 0);
  }
  return { gates, probes: { links, hostParts, firstSignal: board.netCount, firstHostSignal, saved } };
}

function groupLinks(board: Board, savedPegs: Uint8Array): Lists {
  const { count, firstPeg } = board.save.components;
  const is = (part: number, behaviour: Behaviour) => partOf(board, part).behaviour === behaviour;
  const links = new Int32Array(count)
    .map((_, part) => part)
    .filter((part) => is(part, 'relay') || is(part, 'fastBuffer'));
  const noControl = 2 * board.clusterCount;
  // A generated save may have the pegs of one control cluster in different states.
  return groupBy(links, noControl + 1, (link) =>
    is(link, 'relay') ? 2 * inputNet(board, link) + savedPegs[firstPeg[link]!]! : noControl,
  );
}

function gate(signal: number, rule: GateRule, firstPeg: number, inputCount: number): Gate {
  let offRows = 0;
  for (let row = 1; row < 256; row *= 2) {
    const countIsZero = (row & ROW_MASKS[1]) === 0;
    const others = inputCount === 2 ? !countIsZero : countIsZero;
    if (!rule((row & ROW_MASKS[0]) !== 0, others, (row & ROW_MASKS[2]) === 0)) offRows |= row;
  }
  return { signal, firstPeg, inputCount, othersNeeded: inputCount > 2 ? inputCount - 1 : 0, offRows };
}
