import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { Simulator } from '@/circuit/sim/simulator';
import type { Engine, Netlist } from './netlist';

const PART_NAMES = {
  buffer: 'Buffer_WithOutput',
  not: 'Inverter',
  and: 'AndGate',
  or: 'Buffer_WithOutput',
  xor: 'XorGate',
  relay: 'Relay',
  delayer: 'Delayer',
} as const;
const BOARD_SIDE = 1000;

export interface BackplaneEngine extends Engine {
  save: Uint8Array;
  /** Picks the netlist's results from the states of the board's nets. */
  resultsOf(states: ArrayLike<number>): number[];
}

/**
 * Writes the netlist as a save, with a Peg for each net, and loads that as any upload is loaded. The game has no OR
 * gate, so an OR is what players build: a Buffer wired to the drivers of both nets.
 */
export function startBackplane({ gates, netCount, results }: Netlist): BackplaneEngine {
  const builder = new BoardBuilder(BOARD_SIDE, BOARD_SIDE);
  const tile = (index: number) => [index % BOARD_SIDE, Math.floor(index / BOARD_SIDE)] as const;
  const parts = gates.map(({ type, delayTicks }, index) =>
    builder.add(PART_NAMES[type], ...tile(index), { delayTicks }),
  );
  const pegs = Array.from({ length: netCount }, (_, net) => builder.peg(...tile(gates.length + net)));
  const drivers = pegs.map((): number[] => []);
  gates.forEach(({ type, out }, index) => {
    if (type !== 'relay') drivers[out]!.push(parts[index]!.output);
  });
  gates.forEach(({ type, a, b, out }, index) => {
    const { input, output } = parts[index]!;
    builder.wire(type === 'relay' ? input(2) : output, pegs[out]!);
    if (type === 'or') for (const driver of [...drivers[a]!, ...drivers[b]!]) builder.wire(driver, input(0));
    else builder.wire(pegs[a]!, input(0));
    if (type === 'and' || type === 'xor' || type === 'relay') builder.wire(pegs[b]!, input(1));
  });

  const save = builder.toBytes();
  const board = loadBoard(save);
  const simulator = new Simulator(board);
  const resultsOf = (states: ArrayLike<number>) => results.map((net) => states[board.pegNet[pegs[net]!]!]!);
  return { save, resultsOf, run: (ticks) => simulator.run(ticks), results: () => resultsOf(simulator.netStates()) };
}
