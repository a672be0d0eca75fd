import type { Board } from '@/circuit/parts/board';
import type { Layout } from '@/circuit/parts/layout';
import type { Vector } from '@/circuit/parts/shape';
import type { Panel } from '@/circuit/player/panel';
import { BoxMaker } from './box-maker';
import { type Bounds, type Chunk, emptyBounds, include, unionOf } from './boxes';
import { neighbourlyOrder } from './chunk-writer';
import { findLabels, type Label, uprightFrom } from './labels';
import { chooseViewpoint } from './viewpoint';

/** Neighbours whose pegs are made, by `BoxMaker.pegs`, when the camera comes near. */
export interface PegGroup {
  components: Uint32Array;
  bounds: Bounds;
}

const EMPTY_STAGE: Bounds = { min: [-2, 0, -2], max: [2, 0, 2] };
const MOST_PEGS_AT_FIRST = 250_000;
const COMPONENTS_PER_GROUP = 4096;
/** How far a peg is from its part's origin, in tiles. Beyond this it may show a little late. */
const PEG_REACH = 4;

/** All that is needed to draw a board, as plain data that a worker can hand to a page. */
export interface Scenery {
  blocks: Chunk[];
  wires: Chunk[];
  /** A huge board's pegs are not among its blocks: they are half of its boxes, and few are ever seen from close by. */
  laterPegs: PegGroup[];
  labels: Label[];
  /** The displays' palettes, one after another. */
  palettes: number[];
  bounds: Bounds;
  /** The direction from the board to where it is first seen from. */
  toViewer: Vector;
}

export function buildScenery(
  board: Board,
  layout: Layout,
  panel: Panel,
  maker = new BoxMaker(board, layout, panel),
): Scenery {
  const order = neighbourlyOrder(layout.position, 3);
  const pegsWait = board.pegNet.length > MOST_PEGS_AT_FIRST;
  const blocks = maker.parts(order, (net) => net === undefined || !pegsWait);
  const laterPegs = pegsWait ? intoGroups(order, layout) : [];
  const wires = maker.wires(neighbourlyOrder(layout.wireEnds, 6));
  const labels = findLabels(layout);
  const bounds = blocks.length > 0 ? unionOf(blocks.map((chunk) => chunk.bounds)) : EMPTY_STAGE;
  const toViewer = chooseViewpoint(
    layout,
    labels.filter(({ isPlaceholder }) => !isPlaceholder),
    bounds,
  );
  const turned = labels.map((label) => (label.isPlaceholder ? uprightFrom(toViewer, label) : label));
  return { blocks, wires, laterPegs, labels: turned, palettes: maker.palettes, bounds, toViewer };
}

function intoGroups(order: Uint32Array, { position }: Layout): PegGroup[] {
  return Array.from({ length: Math.ceil(order.length / COMPONENTS_PER_GROUP) }, (_, group) => {
    const components = order.subarray(group * COMPONENTS_PER_GROUP, (group + 1) * COMPONENTS_PER_GROUP);
    const bounds = emptyBounds();
    for (const component of components) {
      for (let axis = 0; axis < 3; axis++) include(bounds, axis, position[3 * component + axis]!, PEG_REACH);
    }
    return { components, bounds };
  });
}
