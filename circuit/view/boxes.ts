import type { Vector } from '@/circuit/parts/shape';

/**
 * Everything drawn is a box, and a box is BOX_FLOATS floats, in tiles on the game's axes:
 *   0-2 centre   3 colour as 0xRRGGBB, or for a display where its palette starts
 *   4-6 size     7 the slot of the states that it shows
 *   8-11 rotation as a quaternion
 *   12 style     13 one more than the index of the control that a click on it works, or 0
 * The last two are spare, which makes a box four texels.
 */
export const BOX = { center: 0, color: 3, size: 4, slot: 7, rotation: 8, style: 12, control: 13 } as const;
export const BOX_FLOATS = 16;

export const STYLE = { body: 0, board: 1, signal: 2, display: 3, lever: 4, cap: 5, speaker: 6 } as const;

export const SIGNAL_COLORS = { off: 0x111215, on: 0xff2419 } as const;

export interface Bounds {
  min: [number, number, number];
  max: [number, number, number];
}

/** Boxes that lie near each other: drawn in one call, or skipped together when out of sight. */
export interface Chunk {
  boxes: Float32Array<ArrayBuffer>;
  bounds: Bounds;
}

export const BOXES_PER_CHUNK = 16_384;
const GRID_BITS = 5;

const emptyBounds = (): Bounds => ({ min: [Infinity, Infinity, Infinity], max: [-Infinity, -Infinity, -Infinity] });

/** The box at `at` is turned by its rotation: gives its three half-edges in the world. */
export function halfEdges(boxes: Float32Array, at: number): [Vector, Vector, Vector] {
  const x = boxes[at + BOX.rotation]!;
  const y = boxes[at + BOX.rotation + 1]!;
  const z = boxes[at + BOX.rotation + 2]!;
  const w = boxes[at + BOX.rotation + 3]!;
  const width = boxes[at + BOX.size]!;
  const height = boxes[at + BOX.size + 1]!;
  const depth = boxes[at + BOX.size + 2]!;
  return [
    [width * (0.5 - y * y - z * z), width * (x * y + z * w), width * (x * z - y * w)],
    [height * (x * y - z * w), height * (0.5 - x * x - z * z), height * (y * z + x * w)],
    [depth * (x * z + y * w), depth * (y * z - x * w), depth * (0.5 - x * x - y * y)],
  ];
}

function boundsOf(boxes: Float32Array): Bounds {
  const { min, max } = emptyBounds();
  for (let at = 0; at < boxes.length; at += BOX_FLOATS) {
    const edges = halfEdges(boxes, at);
    for (let axis = 0; axis < 3; axis++) {
      const reach = Math.abs(edges[0][axis]!) + Math.abs(edges[1][axis]!) + Math.abs(edges[2][axis]!);
      min[axis] = Math.min(min[axis]!, boxes[at + axis]! - reach);
      max[axis] = Math.max(max[axis]!, boxes[at + axis]! + reach);
    }
  }
  return { min, max };
}

export function boundsOfChunks(chunks: readonly Chunk[]): Bounds {
  if (chunks.length === 0) return { min: [-2, 0, -2], max: [2, 0, 2] };
  const { min, max } = emptyBounds();
  for (let axis = 0; axis < 3; axis++) {
    min[axis] = Math.min(...chunks.map(({ bounds }) => bounds.min[axis]!));
    max[axis] = Math.max(...chunks.map(({ bounds }) => bounds.max[axis]!));
  }
  return { min, max };
}

/** The cell of each box's centre in a coarse grid, numbered along a Z-order curve, which keeps neighbours close. */
function gridCells(boxes: Float32Array): Uint16Array {
  const { min, max } = boundsOf(boxes);
  const cellsPerTile = 2 ** GRID_BITS / (1 + Math.max(...max.map((end, axis) => end - min[axis]!)));
  const cells = new Uint16Array(boxes.length / BOX_FLOATS);
  for (let box = 0; box < cells.length; box++) {
    for (let axis = 0; axis < 3; axis++) {
      const index = (boxes[box * BOX_FLOATS + axis]! - min[axis]!) * cellsPerTile;
      for (let bit = 0; bit < GRID_BITS; bit++) cells[box]! |= ((index >> bit) & 1) << (3 * bit + axis);
    }
  }
  return cells;
}

/** A counting sort by grid cell, cut into equal runs. */
export function intoChunks(boxes: Float32Array): Chunk[] {
  const cells = gridCells(boxes);
  const nextPlace = new Uint32Array(2 ** (3 * GRID_BITS) + 1);
  for (const cell of cells) nextPlace[cell + 1]!++;
  for (let cell = 1; cell < nextPlace.length; cell++) nextPlace[cell]! += nextPlace[cell - 1]!;

  const runs = Array.from(
    { length: Math.ceil(cells.length / BOXES_PER_CHUNK) },
    (_, run) => new Float32Array(BOX_FLOATS * Math.min(BOXES_PER_CHUNK, cells.length - run * BOXES_PER_CHUNK)),
  );
  for (let box = 0; box < cells.length; box++) {
    const place = nextPlace[cells[box]!]!++;
    const run = runs[Math.floor(place / BOXES_PER_CHUNK)]!;
    const at = (place % BOXES_PER_CHUNK) * BOX_FLOATS;
    for (let field = 0; field < BOX_FLOATS; field++) run[at + field] = boxes[box * BOX_FLOATS + field]!;
  }
  return runs.map((run) => ({ boxes: run, bounds: boundsOf(run) }));
}
