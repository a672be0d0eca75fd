import { seededBelow } from '@/bench/random';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { type Board, loadBoard } from '@/circuit/parts/board';

type Material = 'gates' | 'relays';

/** Logic on output pegs, built from gates or from Relays. A list of pegs is their OR. */
function workshop(material: Material) {
  const builder = new BoardBuilder(1, 1);
  const through = (part: 'Inverter' | 'Buffer_WithOutput' | 'StandingDisplay', sources: number[]) => {
    const { input, output } = builder.add(part, 0, 0);
    for (const source of sources) builder.wire(source, input());
    return output;
  };
  const pair = (part: 'AndGate' | 'XorGate' | 'Relay', a: number, b: number) => {
    const { input, output } = builder.add(part, 0, 0);
    builder.wire(a, input(0));
    builder.wire(b, input(1));
    return part === 'Relay' ? input(2) : output;
  };
  const not = (a: number) => through('Inverter', [a]);
  const or = (...terms: number[]) => through('Buffer_WithOutput', terms);
  const anyPair = (...pairs: [number, number][]) =>
    or(...pairs.map(([a, b]) => pair(material === 'gates' ? 'AndGate' : 'Relay', a, b)));
  const and = (a: number, b: number) => (material === 'gates' ? pair('AndGate', a, b) : anyPair([a, b]));
  const xor = (a: number, b: number) =>
    material === 'gates' ? pair('XorGate', a, b) : anyPair([a, not(b)], [not(a), b]);
  const switches = (count: number) => Array.from({ length: count }, () => builder.add('Switch', 0, 0).output);
  const finish = (outputs: number[]) => {
    for (const output of outputs) through('StandingDisplay', [output]);
    return loadBoard(builder.toBytes());
  };
  return { builder, not, or, and, xor, anyPair, switches, finish };
}

/** Each factor's switches are repeated to fill `width` bits. One more switch lets the product into its `store`. */
function multiplier(material: Material, inputsEach: number, width: number, store?: 'latches' | 'loops'): Board {
  const { builder, not, or, and, xor, anyPair, switches, finish } = workshop(material);
  const [a, b, zero] = [switches(inputsEach), switches(inputsEach), or()];
  const sum: number[] = Array(2 * width).fill(zero);
  for (let row = 0; row < width; row++) {
    let carry = zero;
    for (let bit = 0; bit < width; bit++) {
      const [x, y] = [sum[row + bit]!, and(a[bit % inputsEach]!, b[row % inputsEach]!)];
      const half = xor(x, y);
      sum[row + bit] = xor(half, carry);
      carry = anyPair([x, y], [half, carry]);
    }
    sum[row + width] = carry;
  }
  if (!store) return finish(sum);
  const enable = switches(1)[0]!;
  const hold = not(or(or(enable)));
  const stored = sum.map((bit) => {
    const { input, output } = builder.add(store === 'latches' ? 'DLatch' : 'Buffer_WithOutput', 0, 0);
    if (store === 'latches') builder.wire(enable, input(1));
    else builder.wire(and(hold, output), input(0));
    builder.wire(store === 'latches' ? bit : and(enable, bit), input(0));
    return output;
  });
  return finish(stored);
}

/** Latches that Relays put on a bus, a word at a time. The other inputs are XORed onto the word. */
function relayMemory(addressBits: number, wordBits: number): Board {
  const { builder, not, or, and, xor, switches, finish } = workshop('relays');
  const [mask, below] = [switches(20 - addressBits), seededBelow(1)];
  let selects = [not(or())];
  for (const bit of switches(addressBits)) {
    const low = not(bit);
    selects = selects.flatMap((select) => [and(low, select), and(bit, select)]);
  }
  const bus = Array.from({ length: wordBits }, () => builder.peg(0, 0));
  for (const select of selects) {
    for (const line of bus) {
      const relay = builder.add('Relay', 0, 0);
      builder.wire(select, relay.input(0));
      builder.wire(builder.add('DLatch', 0, 0, { on: below(2) === 1 }).output, relay.input(1));
      builder.wire(relay.input(2), line);
    }
  }
  return finish(bus.map((line, bit) => xor(or(line), mask[bit % mask.length]!)));
}

export const BOARDS = {
  'Multiplier of gates': () => multiplier('gates', 10, 10),
  'Large multiplier of gates': () => multiplier('gates', 9, 48),
  'Multiplier of Relays': () => multiplier('relays', 10, 10),
  'Large multiplier of Relays': () => multiplier('relays', 9, 32),
  'Memory read through Relays': () => relayMemory(5, 8),
  'Large memory read through Relays': () => relayMemory(11, 16),
};

/** A row's answer may depend on the rows before it, so one vector at a time must go back to the saved state. */
export const REMEMBERING_BOARDS = {
  'Multiplier into D Latches': () => multiplier('gates', 9, 16, 'latches'),
  'Multiplier into loops of gates': () => multiplier('gates', 9, 16, 'loops'),
};
