import type { Board } from '@/circuit/parts/board';
import type { Layout } from '@/circuit/parts/layout';
import type { Vector } from '@/circuit/parts/shape';
import type { Panel } from '@/circuit/player/panel';
import { BoxMaker } from './box-maker';
import { type Bounds, boundsOfChunks, type Chunk } from './boxes';
import { neighbourlyOrder } from './chunk-writer';
import { findLabels, type Label, uprightFrom } from './labels';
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

export function buildScenery(board: Board, layout: Layout, panel: Panel): Scenery {
  const maker = new BoxMaker(board, layout, panel);
  const blocks = maker.parts(neighbourlyOrder(layout.position, 3));
  const wires = maker.wires(neighbourlyOrder(layout.wireEnds, 6));
  const [labels, bounds] = [findLabels(board, layout), boundsOfChunks(blocks)];
  const toViewer = chooseViewpoint(
    layout,
    labels.filter(({ isPlaceholder }) => !isPlaceholder),
    bounds,
  );
  const turned = labels.map((label) => (label.isPlaceholder ? uprightFrom(toViewer, label) : label));
  return { blocks, wires, labels: turned, palettes: maker.palettes, bounds, toViewer };
}
