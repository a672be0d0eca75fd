import type { Settings } from './custom-data';
import { DISPLAY_OFF } from './display-palette';
import { BACK, type Block, type BlockRole, block, DOWN, FRONT, input, output, type Peg, type Shape, UP } from './shape';

// The game's own models are not public. These follow mods that imitate them, and the spacing of parts on real boards.

export type ShapeOf = (settings: Settings, inputCount: number, outputCount: number) => Shape;

const WHITE = 0xe6e8ec;
const DARK = 0x2b2d31;
const CONTACT = 0x007a72;
const BOARD_THICKNESS = 0.5;
const PANEL_THICKNESS = 1 / 3;
/** Where a panel part's stem ends, behind the board that it is mounted through. */
const PANEL_REAR_Y = -BOARD_THICKNESS - 1 / 3;

const cube = (color: number) => block(color, [1, 1, 1]);
const longBody = (color: number) => block(color, [1, 1, 2], [0, 0, 0.5]);
const rearInput = (x = 0) => input([x, 0.5, -0.5], BACK);
const frontOutput = (x = 0, z = 0.5) => output([x, 0.5, z], FRONT);
const row = (count: number, peg: (index: number) => Peg) => Array.from({ length: count }, (_, index) => peg(index));
const fixed = (blocks: Block[], pegs: Peg[]) => (): Shape => ({ blocks, pegs });

/** Covers sizeX by sizeZ tiles, growing to +X and +Z from the part's own tile. */
function slab({ sizeX, sizeZ }: Settings, color: number, height: number, role: BlockRole, y = 0, inset = 0): Block {
  return block(color, [sizeX - inset, height, sizeZ - inset], [(sizeX - 1) / 2, y, (sizeZ - 1) / 2], role);
}

const panelStem = block(WHITE, [0.9, -PANEL_REAR_Y, 0.9], [0, PANEL_REAR_Y, 0]);
const panelOutput = output([0, PANEL_REAR_Y, 0], DOWN);

export const andGate: ShapeOf = (_, inputCount) => {
  const width = inputCount / 2;
  const middle = inputCount > 3 ? (width - 1) / 2 : 0;
  return {
    blocks: [block(0x6d1010, [width, 1, 1], [middle, 0, 0])],
    pegs: [...row(inputCount, (index) => rearInput(middle + (index - (inputCount - 1) / 2) / 2)), frontOutput(middle)],
  };
};

export const xorGate = fixed([block(0x1d2f8e, [2, 1, 1], [0.5, 0, 0])], [rearInput(0), rearInput(1), frontOutput(1)]);
export const inverter = fixed([cube(WHITE)], [input([0, 1, 0], UP), frontOutput()]);
export const oracle = fixed([cube(0x5b2a9d)], [rearInput(), frontOutput()]);
export const delayer = fixed([longBody(0xb9892a)], [rearInput(), frontOutput(0, 1.5)]);
export const latch = fixed([longBody(0x349f16)], [rearInput(), input([0, 1, 0], UP), output([0, 1, 1], UP)]);
export const relay = fixed([longBody(0x7e133b)], [input([0, 1, 0.5], UP), rearInput(), input([0, 0.5, 1.5], FRONT)]);

const bufferSteps = [block(WHITE, [1, 0.75, 1]), block(WHITE, [1, 0.25, 0.5], [0, 0.75, 0.25])];
export const buffer = fixed(bufferSteps, [rearInput(), frontOutput()]);
export const fastBuffer = fixed(bufferSteps, [rearInput(), input([0, 0.5, 0.5], FRONT, 0.4)]);

const lever = (color: number, y: number) => block(color, [0.4, 0.6, 0.3], [0, y, 0], 'handle');
const cap = (settings: Settings, y: number) => slab(settings, settings.color, 0.25, 'handle', y, 0.3);
const standingControl = (handle: Block): Shape => ({
  blocks: [block(WHITE, [1, 0.7, 1]), handle],
  pegs: [output([0, 0.35, 0.5], FRONT)],
});
const panelControl = (settings: Settings, handle: Block): Shape => ({
  blocks: [slab(settings, WHITE, PANEL_THICKNESS, 'body'), panelStem, handle],
  pegs: [panelOutput],
});

export const standingSwitch: ShapeOf = ({ color }) => standingControl(lever(color, 0.7));
export const standingButton: ShapeOf = (settings) => standingControl(cap(settings, 0.7));
export const panelSwitch: ShapeOf = (settings) => panelControl(settings, lever(settings.color, PANEL_THICKNESS));
export const panelButton: ShapeOf = (settings) => panelControl(settings, cap(settings, PANEL_THICKNESS));

/** Pegs grow longer with their bit's weight, as in the game. */
const bitLength = (bit: number) => 0.4 + 0.08 * bit;

export const standingDisplay: ShapeOf = (_, inputCount) => {
  const side = inputCount > 3 ? 2 : 1;
  const middle = (side - 1) / 2;
  const x = (bit: number) => ((bit + 0.5) * side) / inputCount - 0.5;
  return {
    blocks: [block(DISPLAY_OFF, [side, 1, side], [middle, 0, middle], 'display')],
    pegs: row(inputCount, (bit) => input([x(bit), 0.5, -0.5], BACK, bitLength(bit))),
  };
};

export const panelDisplay: ShapeOf = (settings, inputCount) => {
  const columns = Math.min(inputCount, 3);
  const rows = Math.ceil(inputCount / 3);
  const offset = (index: number, count: number) => 0.3 * (index - (count - 1) / 2);
  return {
    blocks: [slab(settings, DISPLAY_OFF, PANEL_THICKNESS, 'display'), panelStem],
    pegs: row(inputCount, (bit) =>
      input([offset(bit % 3, columns), PANEL_REAR_Y, offset(Math.floor(bit / 3), rows)], DOWN, bitLength(bit)),
    ),
  };
};

const speaker = (color: number) =>
  fixed([block(color, [1, 0.9, 1]), block(DARK, [0.7, 0.1, 0.7], [0, 0.9, 0], 'speaker')], [rearInput()]);
export const singer = speaker(0x2f7fd0);
export const drum = speaker(0xd9822b);

export const peg = fixed([], [input([0, 0, 0], UP, 0.9)]);
export const throughPeg = fixed(
  [block(WHITE, [0.5, BOARD_THICKNESS + 0.2, 0.5], [0, -BOARD_THICKNESS - 0.1, 0])],
  [input([0, 0.1, 0], UP, 0.8), input([0, -BOARD_THICKNESS - 0.1, 0], DOWN, 0.8)],
);

function socketOf(width: number, height: number, contact: number) {
  const face = block(CONTACT, [contact, contact, 0.02], [0, (height - contact) / 2, 0.5]);
  return fixed([block(WHITE, [width, height, 2 / 3], [0, 0, 1 / 6]), face], [input([0, 0.5, -1 / 6], BACK)]);
}
export const socket = socketOf(1 / 3, 2 / 3, 0.2);
export const chubbySocket = socketOf(1, 1, 0.8);

function throughSocketOf(width: number, contact: number) {
  const body = block(WHITE, [width, BOARD_THICKNESS + 0.2, width], [0, -BOARD_THICKNESS - 0.1, 0]);
  const face = block(CONTACT, [contact, 0.02, contact], [0, 0.1, 0]);
  return fixed([body, face], [input([0, -BOARD_THICKNESS - 0.1, 0], DOWN)]);
}
export const throughSocket = throughSocketOf(1 / 3, 0.2);
export const chubbyThroughSocket = throughSocketOf(0.98, 0.8);

export const label: ShapeOf = (settings) => ({ blocks: [slab(settings, WHITE, 1, 'label')], pegs: [] });
export const panelLabel: ShapeOf = (settings) => ({
  blocks: [slab(settings, WHITE, PANEL_THICKNESS, 'label')],
  pegs: [],
});

/** A board's origin is its corner, not the middle of a tile. */
export const circuitBoard: ShapeOf = ({ color, sizeX, sizeZ }) => ({
  blocks: [block(color, [sizeX, BOARD_THICKNESS, sizeZ], [sizeX / 2, 0, sizeZ / 2], 'board')],
  pegs: [],
});

export const mount: ShapeOf = ({ height }) => ({ blocks: [block(WHITE, [0.6, height / 3, 0.6])], pegs: [] });

export const chair: ShapeOf = ({ color }) => ({
  blocks: [
    block(DARK, [0.5, 1.2, 0.5]),
    block(color, [2, 0.3, 2], [0, 1.2, 0]),
    block(color, [2, 2, 0.3], [0, 1.5, -0.85]),
  ],
  pegs: [],
});

export const flag = fixed([block(WHITE, [0.15, 5, 0.15]), block(0xba0000, [1.6, 1, 0.05], [0.875, 4, 0])], []);

/** A mod's geometry is not in the file: a grey box, with inputs at the back and outputs in front, eight a row. */
export const placeholder: ShapeOf = (_, inputCount, outputCount) => {
  const most = Math.max(1, inputCount, outputCount);
  const width = Math.min(8, most);
  const level = (index: number) => Math.floor(index / 8) + 0.5;
  return {
    blocks: [block(0xa9aeb6, [width, Math.ceil(most / 8), 1], [(width - 1) / 2, 0, 0], 'label')],
    pegs: [
      ...row(inputCount, (index) => input([index % 8, level(index), -0.5], BACK)),
      ...row(outputCount, (index) => output([index % 8, level(index), 0.5], FRONT)),
    ],
  };
};
