import { type Board, inputNet } from '@/circuit/parts/board';
import { type Layout, type Model, toWorld } from '@/circuit/parts/layout';
import type { Block, Peg, Vector } from '@/circuit/parts/shape';
import type { Panel } from '@/circuit/player/panel';
import { BOX, BOX_FLOATS, type Bounds, boundsOfChunks, type Chunk, intoChunks, STYLE } from './boxes';
import { findLabels, type Label } from './labels';
import { chooseViewpoint } from './viewpoint';

/** All that is needed to draw a board, as plain data that a worker can hand to a page. */
export interface Scenery {
  blocks: Chunk[];
  wires: Chunk[];
  labels: Label[];
  /** The displays' palettes, one after another. */
  palettes: number[];
  bounds: Bounds;
  /** The direction from the board to where it is first seen from. */
  toViewer: Vector;
}

const WIRE_WIDTH = 0.13;
const WIRE_HEIGHT = 0.08;

export function buildScenery(board: Board, layout: Layout, panel: Panel): Scenery {
  const palettes: number[] = [];
  const paletteStarts = new Map<number[], number>();
  const live = new Map<number, LivePart>();
  panel.controls.forEach(({ component, slot }, index) => {
    live.set(component, { slot, control: index + 1, paletteStart: 0 });
  });
  for (const { component, slot, palette } of panel.displays) {
    if (!paletteStarts.has(palette)) paletteStarts.set(palette, palettes.push(...palette) - palette.length);
    live.set(component, { slot, control: 0, paletteStart: paletteStarts.get(palette)! });
  }
  const blocks = intoChunks(partBoxes(board, layout, live));
  const wires = intoChunks(wireBoxes(board, layout));
  const [labels, bounds] = [findLabels(layout), boundsOfChunks(blocks)];
  return { blocks, wires, labels, palettes, bounds, toViewer: chooseViewpoint(layout, labels, bounds) };
}

interface LivePart {
  slot: number;
  control: number;
  paletteStart: number;
}

function styleOf({ role }: Block, { part }: Model): number {
  if (role === 'handle') return part.behaviour === 'switch' ? STYLE.lever : STYLE.cap;
  return role === 'label' ? STYLE.body : STYLE[role];
}

function pegBox({ base, direction, length, width }: Peg): Pick<Block, 'center' | 'size'> {
  const center = (axis: 0 | 1 | 2) => base[axis] + (direction[axis] * length) / 2;
  const size = (axis: 0 | 1 | 2) => (direction[axis] === 0 ? width : length);
  return { center: [center(0), center(1), center(2)], size: [size(0), size(1), size(2)] };
}

function partBoxes(board: Board, layout: Layout, live: Map<number, LivePart>): Float32Array {
  const { models, model, rotation } = layout;
  const pegBoxes = models.map(({ pegs }) => pegs.map(pegBox));
  const count = model.reduce((sum, index) => sum + models[index]!.blocks.length + models[index]!.pegs.length, 0);
  const boxes = new Float32Array(count * BOX_FLOATS);
  let at = 0;
  for (let component = 0; component < model.length; component++) {
    const own = models[model[component]!]!;
    const { slot = 0, control = 0, paletteStart = 0 } = live.get(component) ?? {};
    const add = ({ center, size }: Pick<Block, 'center' | 'size'>, style: number, color: number, shown: number) => {
      toWorld(layout, component, center, boxes, at + BOX.center);
      for (let axis = 0; axis < 3; axis++) boxes[at + BOX.size + axis] = size[axis]!;
      for (let axis = 0; axis < 4; axis++) boxes[at + BOX.rotation + axis] = rotation[4 * component + axis]!;
      boxes[at + BOX.color] = color;
      boxes[at + BOX.slot] = shown;
      boxes[at + BOX.style] = style;
      boxes[at + BOX.control] = control;
      at += BOX_FLOATS;
    };
    for (const block of own.blocks) {
      const color = block.role === 'display' ? paletteStart : block.color;
      add(block, styleOf(block, own), color, block.role === 'speaker' ? inputNet(board, component) : slot);
    }
    pegBoxes[model[component]!]!.forEach((box, peg) => {
      add(box, STYLE.signal, 0, inputNet(board, component, peg));
    });
  }
  return boxes;
}

/** A wire is a box whose Z axis runs from one end to the other, with its flat side up. */
function wireBoxes({ wireNet }: Board, { wireEnds }: Layout): Float32Array {
  const boxes = new Float32Array(wireNet.length * BOX_FLOATS);
  for (let wire = 0; wire < wireNet.length; wire++) {
    const at = wire * BOX_FLOATS;
    const span = (axis: number) => wireEnds[6 * wire + 3 + axis]! - wireEnds[6 * wire + axis]!;
    for (let axis = 0; axis < 3; axis++) boxes[at + BOX.center + axis] = wireEnds[6 * wire + axis]! + span(axis) / 2;
    const level = Math.sqrt(span(0) ** 2 + span(2) ** 2);
    const halfYaw = Math.atan2(span(0), span(2)) / 2;
    const halfPitch = Math.atan2(-span(1), level) / 2;
    boxes[at + BOX.size] = WIRE_WIDTH;
    boxes[at + BOX.size + 1] = WIRE_HEIGHT;
    boxes[at + BOX.size + 2] = Math.sqrt(level ** 2 + span(1) ** 2);
    boxes[at + BOX.rotation] = Math.cos(halfYaw) * Math.sin(halfPitch);
    boxes[at + BOX.rotation + 1] = Math.sin(halfYaw) * Math.cos(halfPitch);
    boxes[at + BOX.rotation + 2] = -Math.sin(halfYaw) * Math.sin(halfPitch);
    boxes[at + BOX.rotation + 3] = Math.cos(halfYaw) * Math.cos(halfPitch);
    boxes[at + BOX.slot] = wireNet[wire]!;
    boxes[at + BOX.style] = STYLE.signal;
  }
  return boxes;
}
