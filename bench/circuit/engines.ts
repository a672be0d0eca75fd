import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard } from '@/circuit/parts/board';
import { Simulator } from '@/circuit/sim/simulator';
import type { Netlist } from './netlist';

export interface Engine {
  run(ticks: number): void;
  /** 0 or 1 for each net of the netlist. */
  states(): Uint8Array;
}

const PART_NAMES = {
  buffer: 'Buffer_WithOutput',
  not: 'Inverter',
  and: 'AndGate',
  or: 'Buffer_WithOutput',
  xor: 'XorGate',
  relay: 'Relay',
} as const;
const BOARD_SIDE = 1000;

/**
 * Writes the netlist as a save, with a Peg for each net, and loads that as any upload is loaded. The game has no OR
 * gate, so an OR is what players build: a Buffer wired to the drivers of both nets.
 */
export function startBackplane({ gates, netCount }: Netlist): Engine {
  const builder = new BoardBuilder(BOARD_SIDE, BOARD_SIDE);
  const tile = (index: number) => [index % BOARD_SIDE, Math.floor(index / BOARD_SIDE)] as const;
  const parts = gates.map(({ type }, index) => builder.add(PART_NAMES[type], ...tile(index)));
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

  const board = loadBoard(builder.toBytes());
  const simulator = new Simulator(board);
  return {
    run: (ticks) => simulator.run(ticks),
    states() {
      const states = simulator.netStates();
      return Uint8Array.from(pegs, (peg) => states[board.pegNet[peg]!]!);
    },
  };
}

interface Logigator {
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  _malloc(bytes: number): number;
  initLinks(count: number): void;
  initComponents(count: number): void;
  initComponent(
    index: number,
    type: number,
    inputs: number,
    outputs: number,
    inputCount: number,
    outputCount: number,
    op1: 0,
    op2: 0,
  ): void;
  initBoard(): void;
  start(ticks: number, milliseconds: number): void;
  getLinks(): number;
}

const LOGIGATOR_TYPES = { not: 1, and: 2, or: 3, xor: 4, buffer: 5 } as const;
const NO_TIME_LIMIT_MS = 2 ** 31 - 1;

async function loadLogigator(): Promise<Logigator> {
  const require = createRequire(import.meta.url);
  const script = require.resolve('@logigator/logigator-simulation/webAssembly/dist/logigator-simulation.js');
  const [source, wasmBinary] = await Promise.all([readFile(script, 'utf8'), readFile(script.replace(/js$/, 'wasm'))]);
  const module = { wasmBinary };
  await new Promise((onRuntimeInitialized) => {
    new Function('Module', 'require', '__dirname', source)(
      Object.assign(module, { onRuntimeInitialized }),
      require,
      dirname(script),
    );
  });
  return module as unknown as Logigator;
}

export async function startLogigator({ gates, netCount }: Netlist): Promise<Engine> {
  const peer = await loadLogigator();
  peer.initLinks(netCount);
  peer.initComponents(gates.length);
  const pins = peer._malloc(12);
  gates.forEach(({ type, a, b, out }, index) => {
    if (type === 'relay') throw new Error('Logigator has no relays.');
    peer.HEAP32.set([a, b, out], pins / 4);
    peer.initComponent(
      index,
      LOGIGATOR_TYPES[type],
      pins,
      pins + 8,
      type === 'not' || type === 'buffer' ? 1 : 2,
      1,
      0,
      0,
    );
  });
  peer.initBoard();
  return {
    run: (ticks) => peer.start(ticks, NO_TIME_LIMIT_MS),
    states() {
      const start = peer.getLinks();
      return peer.HEAPU8.slice(start, start + netCount);
    },
  };
}
