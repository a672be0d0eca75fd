import { LAMP } from '@/circuit/parts/display-palette';
import { BoardBuilder } from './board-builder';

export const COUNTER_TICKS_PER_COUNT = 20;

/** Each segment's place in a digit five tiles wide and nine high. */
const SEGMENTS = {
  a: { x: 1, z: 8, sizeX: 3, sizeZ: 1 },
  b: { x: 4, z: 5, sizeX: 1, sizeZ: 3 },
  c: { x: 4, z: 1, sizeX: 1, sizeZ: 3 },
  d: { x: 1, z: 0, sizeX: 3, sizeZ: 1 },
  e: { x: 0, z: 1, sizeX: 1, sizeZ: 3 },
  f: { x: 0, z: 5, sizeX: 1, sizeZ: 3 },
  g: { x: 1, z: 4, sizeX: 3, sizeZ: 1 },
};
const NUMERALS = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg'];

const RING_X = 2;
const DISPLAY_Z = 13;

/** Counts from 00 to 99 on two seven-segment digits. */
export function buildCounter(): Uint8Array<ArrayBuffer> {
  const board = new BoardBuilder(43, 29, 0x4c4f55);
  board.label('Decimal counter', 28, 25, 13, 2);
  const tens = addDigit(board, 17, 28);
  const ones = addDigit(board, 3, 36);
  const clock = addClock(board);

  // The Buffer matches the AND's one tick, so that both digits change together.
  const step = board.add('Buffer_WithOutput', 26, 4, { facing: 'west' });
  const carry = board.add('AndGate', 26, 8);
  board.wire(clock, step.input());
  board.wire(step.output, ones.clock);
  board.wire(clock, board.peg(28, 6), carry.input(1));
  const [fromRing, toCarry] = [board.via(22, 1), board.via(25, 6)];
  board.wire(ones.aboutToWrap, fromRing.above);
  board.wire(fromRing.below, toCarry.below);
  board.wire(toCarry.above, carry.input(0));
  board.wire(carry.output, board.peg(26, 18), tens.clock);
  board.label('carry', 27, 8, 2);
  return board.toBytes();
}

/** An inverter that chases its own delayed output, while the switch is on. */
function addClock(board: BoardBuilder): number {
  const run = board.add('Switch', 40, 4, { facing: 'west', on: true });
  const gate = board.add('AndGate', 37, 4, { facing: 'west', on: true });
  const delay = board.add('Delayer', 34, 4, { facing: 'west', delayTicks: COUNTER_TICKS_PER_COUNT / 2 - 2 });
  const invert = board.add('Inverter', 34, 6, { facing: 'east', on: true });
  const clock = board.peg(31, 4);
  board.wire(run.output, gate.input(0));
  board.wire(gate.output, delay.input());
  board.wire(delay.output, clock, board.peg(31, 6), invert.input());
  board.wire(invert.output, board.peg(38, 6), gate.input(1));
  const corner = board.peg(28, 4);
  board.wire(clock, corner);
  board.label('clock', 32, 2, 4);
  board.label('run', 39, 2, 3);
  return corner;
}

/** A ring of ten flip-flops, one of them on, each wired to the segment lines of its numeral. */
function addDigit(board: BoardBuilder, z: number, displayX: number) {
  const stages = NUMERALS.map((_, numeral) => ({
    shown: board.add('DLatch', RING_X + 2 * numeral, z, { on: numeral === 0 }),
    next: board.add('DLatch', RING_X + 2 * numeral + 1, z + 1, { facing: 'south', on: numeral === 0 }),
  }));
  stages.forEach(({ shown, next }, numeral) => {
    board.wire(shown.output, next.input(0));
    const following = stages[numeral + 1];
    if (following) board.wire(next.output, following.shown.input(0));
    board.label(String(numeral), RING_X + 2 * numeral, z + 10);
  });
  const aboutToWrap = board.peg(RING_X + 19, z - 2);
  board.wire(stages.at(-1)!.next.output, aboutToWrap, board.peg(RING_X, z - 2), stages[0]!.shown.input(0));

  const clock = board.peg(RING_X + 22, z + 1);
  const notClock = board.add('Inverter', RING_X + 21, z + 1, { facing: 'west', on: true });
  board.wire(clock, notClock.input());
  board.wire(...stages.map(({ shown }) => shown.input(1)), board.peg(RING_X + 22, z), clock);
  board.wire(...stages.map(({ next }) => next.input(1)), notClock.output);

  Object.entries(SEGMENTS).forEach(([name, { x, z: segmentZ, ...size }], line) => {
    const lineZ = z + 9 - line;
    const pins = NUMERALS.flatMap((lit, numeral) => {
      if (!lit.includes(name)) return [];
      const pin = board.peg(RING_X + 2 * numeral, lineZ);
      board.wire(stages[numeral]!.shown.output, pin);
      return [pin];
    });
    const via = board.via(RING_X + 20, lineZ);
    const segment = board.add('PanelDisplay', displayX + x, DISPLAY_Z + segmentZ, {
      ...size,
      configuration: LAMP.yellow,
    });
    board.wire(...pins, via.above);
    board.wire(via.below, segment.input());
    board.label(name, RING_X + 21, lineZ);
  });
  return { clock, aboutToWrap };
}
