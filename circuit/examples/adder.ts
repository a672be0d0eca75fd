import { LAMP } from '@/circuit/parts/display-palette';
import { BoardBuilder } from './board-builder';

const BITS = 4;
const BIT_WIDTH = 7;
/** The sum that the board is saved with. */
const SAVED = { a: 5, b: 6 };

/** Adds two four-bit numbers, set on switches, with a ripple carry. */
export function buildAdder(): Uint8Array<ArrayBuffer> {
  const board = new BoardBuilder(36, 26);
  board.label('Four-bit adder', 11, 23, 14, 2);
  board.label('A + B', 1, 19, 3, 2);

  let carry: number | undefined;
  for (let bit = 0; bit < BITS; bit++) carry = addBit(board, bit, carry);
  addLamp(board, BITS, carry!);
  return board.toBytes();
}

/** A data set. Each lamp is labelled with its weight. */
export function everySum(): string {
  const weights = Array.from({ length: BITS + 1 }, (_, bit) => 2 ** (BITS - bit));
  const rows = Array.from({ length: 4 ** BITS }, (_, row) => {
    const [a, b] = [row >> BITS, row % 2 ** BITS];
    return [a, b, ...weights.map((weight) => +(((a + b) & weight) > 0))];
  });
  return [['A', 'B', ...weights], ...rows, []].join('\r\n');
}

const columnX = (bit: number) => BIT_WIDTH * (BITS - bit);

/** A full adder. The game needs no OR gate: both ANDs drive the carry's peg. Returns that peg. */
function addBit(board: BoardBuilder, bit: number, previousCarry: number | undefined): number {
  const x = columnX(bit);
  const [a, b] = [(SAVED.a >> bit) & 1, (SAVED.b >> bit) & 1];
  const switchA = board.add('Switch', x + 3, 5, { on: a === 1 });
  const switchB = board.add('Switch', x + 4, 2, { on: b === 1, color: 0x1974d2 });
  const differ = board.add('XorGate', x + 3, 10);
  const both = board.add('AndGate', x + 1, 10);
  const sum = board.add('XorGate', x + 4, 15);
  const passOn = board.add('AndGate', x + 2, 15);
  board.label(`A${2 ** bit}`, x + 1, 5, 2);
  board.label(`B${2 ** bit}`, x + 2, 2, 2);

  const [pegA, pegB, half, carryIn] = [
    board.peg(x + 3, 7),
    board.peg(x + 4, 8),
    board.peg(x + 4, 12),
    board.peg(x + 5, 13),
  ];
  board.wire(switchA.output, pegA, differ.input(0));
  board.wire(switchB.output, pegB, differ.input(1));
  board.wire(pegA, board.peg(x + 2 / 3, 7), both.input(0));
  board.wire(pegB, board.peg(x + 4 / 3, 8), both.input(1));
  board.wire(differ.output, half, sum.input(0));
  board.wire(half, board.peg(x + 5 / 3, 12), passOn.input(0));
  board.wire(sum.input(1), carryIn, board.peg(x + 7 / 3, 13), passOn.input(1));
  if (previousCarry !== undefined) board.wire(previousCarry, board.peg(x + 6, 17), board.peg(x + 6, 13), carryIn);
  addLamp(board, bit, sum.output);

  const carryOut = board.peg(x + 1, 17);
  board.wire(both.output, carryOut, board.peg(x + 2, 17), passOn.output);
  return carryOut;
}

function addLamp(board: BoardBuilder, bit: number, source: number): void {
  const x = columnX(bit) + 5;
  const via = board.via(x, 17);
  board.wire(source, via.above);
  board.wire(via.below, board.add('PanelDisplay', x, 19, { sizeX: 2, sizeZ: 2, configuration: LAMP.green }).input());
  board.label(String(2 ** bit), x, 21, 2);
}
