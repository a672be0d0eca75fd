import { seededBelow } from '@/bench/random';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { PARTS, type PartName } from '@/circuit/parts/part-table';

const SHARES: [PartName, number][] = [
  ['AndGate', 20],
  ['Inverter', 15],
  ['XorGate', 5],
  ['DLatch', 10],
  ['Relay', 15],
  ['Delayer', 3],
  ['Peg', 18],
  ['Socket', 10],
  ['Switch', 1],
  ['PanelDisplay', 2],
  ['PanelLabel', 1],
];
const PITCH_TILES = 3;
const REACH = 8;

/** A square of mixed parts, in shuffled order, with each input wired to a peg of a part nearby. Always the same. */
export function buildLargeBoard(componentCount: number): Uint8Array {
  const below = seededBelow(1);
  const count = componentCount - 1;
  const side = Math.ceil(Math.sqrt(count));
  const places = new Int32Array(count);
  for (let place = 0; place < count; place++) {
    const other = below(place + 1);
    [places[place], places[other]] = [places[other]!, place];
  }

  const names = SHARES.flatMap(([name, share]) => Array<PartName>(share).fill(name));
  const board = new BoardBuilder(PITCH_TILES * side, PITCH_TILES * side);
  const lastPegAt = new Int32Array(count).fill(-1);
  const inputs: [peg: number, place: number][] = [];
  for (const place of places) {
    const name = names[below(names.length)]!;
    const [x, z] = [place % side, Math.floor(place / side)];
    const { input } = board.add(name, PITCH_TILES * x, PITCH_TILES * z, { text: `Bit ${place}` });
    const pegCount = PARTS[name].inputs + PARTS[name].outputs;
    if (pegCount > 0) lastPegAt[place] = input(pegCount - 1);
    for (let index = 0; index < PARTS[name].inputs; index++) inputs.push([input(index), place]);
  }
  for (const [peg, place] of inputs) {
    const source = lastPegAt[place - 1 - below(REACH) - side * below(REACH)] ?? -1;
    if (source >= 0) board.wire(source, peg);
  }
  return board.toBytes();
}
