import type { PartName } from '@/circuit/parts/part-table';
import type { Gate, Netlist } from './parse-netlist';

/** One part of the board that a netlist becomes. */
export interface Cell {
  part: Extract<
    PartName,
    'Switch' | 'StandingDisplay' | 'Inverter' | 'Buffer_WithOutput' | 'AndGate' | 'XorGate' | 'DLatch'
  >;
  /** The cells that drive each input peg. The game needs no OR gate: a peg is on if any of them is. */
  pegs: Cell[][];
  /** Where it stands. Signals flow to higher columns, and lane 0 is at the top. */
  column: number;
  lane: number;
}

export interface Cells {
  inputs: Map<string, Cell>;
  outputs: Map<string, Cell>;
  /** All that lies between them. */
  logic: Cell[];
  /** The first latch of each flip-flop. */
  masters: Set<Cell>;
}

const CLOCK = 'clock';
/** The widest that the game's menu offers. */
const AND_WIDTH = 4;

const cellOf = (part: Cell['part'], pegs: Cell[][] = []): Cell => ({ part, pegs, column: 0, lane: 0 });

/** Expresses a netlist in the game's parts. */
export function toCells(netlist: Netlist): Cells {
  const inputs = new Map<string, Cell>();
  const logic: Cell[] = [];
  const masters = new Set<Cell>();
  const add = (part: Cell['part'], pegs: Cell[][]) => logic[logic.push(cellOf(part, pegs)) - 1]!;

  // A gate may be used before its line, so every signal gets its last cell first.
  const signals = new Map<string, Cell>();
  for (const [name, { type }] of netlist.gates) {
    const cell = type === 'INPUT' ? cellOf('Switch') : add('Buffer_WithOutput', []);
    signals.set(name, cell);
    if (type === 'INPUT') inputs.set(name, cell);
  }
  const driversOf = (name: string) => (signals.has(name) ? [signals.get(name)!] : []);

  let clockLow: Cell | undefined;
  /** The master follows the data while the clock is off, and the slave takes that over when it turns on. */
  const flipFlop = (data: Cell[]) => {
    if (!inputs.has(CLOCK)) inputs.set(CLOCK, cellOf('Switch'));
    const clock = inputs.get(CLOCK)!;
    clockLow ??= add('Inverter', [[clock]]);
    const master = add('DLatch', [data, [clockLow]]);
    masters.add(master);
    return cellOf('DLatch', [[master], [clock]]);
  };

  const tree = (part: Cell['part'], width: number, leaves: Cell[][]) => {
    const queue = [...leaves];
    let next = 0;
    for (; queue.length - next > width; next += width) queue.push([add(part, queue.slice(next, next + width))]);
    return cellOf(queue.length - next > 1 ? part : 'Buffer_WithOutput', queue.slice(next));
  };
  const inverted = ({ part, pegs }: Cell) => cellOf('Inverter', pegs.length > 1 ? [[add(part, pegs)]] : pegs);

  const lastCellOf = (type: Exclude<Gate['type'], 'INPUT'>, pegs: Cell[][]): Cell => {
    switch (type) {
      case 'OR':
      case 'BUFF':
      case 'GND':
        return cellOf('Buffer_WithOutput', [[...new Set(pegs.flat())]]);
      case 'NOR':
      case 'NOT':
      case 'VDD':
        return inverted(lastCellOf('OR', pegs));
      case 'AND':
        return tree('AndGate', AND_WIDTH, pegs);
      case 'NAND':
        return inverted(lastCellOf('AND', pegs));
      case 'XOR':
        return tree('XorGate', 2, pegs);
      case 'XNOR':
        return inverted(lastCellOf('XOR', pegs));
      case 'DFF':
        return flipFlop(pegs[0]!);
    }
  };
  for (const [name, gate] of netlist.gates) {
    if (gate.type !== 'INPUT') Object.assign(signals.get(name)!, lastCellOf(gate.type, gate.inputs.map(driversOf)));
  }

  const outputs = new Map(
    [...netlist.outputs.keys()].map((name) => [name, cellOf('StandingDisplay', [driversOf(name)])]),
  );
  return { inputs, outputs, logic, masters };
}
