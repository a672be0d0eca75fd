import { Frustum, Matrix4, type PerspectiveCamera } from 'three';
import { mirroredBox } from './axes';
import { BOXES_PER_ROW, type Chunk, rowsOf } from './boxes';

/**
 * The ways to draw a box, with the quads that each takes. From afar a part is the one `face` that shows most, and a
 * wire is a `thread`. `outline` and `trace` are highlights, of parts and of wires.
 */
export const QUADS = { solid: 3, face: 1, thread: 1, glow: 1, outline: 3, trace: 1 } as const;
export type Look = keyof typeof QUADS;

/** One draw call: some rows of a chunk. */
export interface Draw {
  chunk: Chunk;
  look: Look;
  firstRow: number;
  rows: number;
  /** An estimate, in small quads. */
  costPerRow: number;
}

/** The pixels to a tile below which a kind of box is thinner than a pixel or two, and how it is drawn then. */
const DETAIL: Record<Chunk['kind'], { pixelsPerTile: number; near: Look[]; far: Look[] }> = {
  large: { pixelsPerTile: 0, near: ['solid'], far: [] },
  part: { pixelsPerTile: 4, near: ['solid'], far: ['face'] },
  peg: { pixelsPerTile: 4, near: ['solid'], far: [] },
  wire: { pixelsPerTile: 6, near: ['solid', 'glow'], far: ['thread'] },
};
/** A wire costs a quad more for each stretch of this many pixels. */
const PIXELS_PER_QUAD = 12;
const GLOW_TILES = 0.5;

export function wholeChunk(chunk: Chunk, look: Look, lengthPixels = 0): Draw {
  const costPerRow = BOXES_PER_ROW * QUADS[look] * (1 + lengthPixels / PIXELS_PER_QUAD);
  return { chunk, look, firstRow: 0, rows: rowsOf(chunk), costPerRow };
}

/** How many pixels a tile spans at a distance of one tile. */
export const focalPixels = (camera: PerspectiveCamera, heightPixels: number) =>
  (camera.projectionMatrix.elements[5]! * heightPixels) / 2;

/** The calls that draw what a camera sees: boards, then the rest from near to far, then what is see-through. */
export function planDraws(chunks: readonly Chunk[], camera: PerspectiveCamera, heightPixels: number): Draw[] {
  const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const frustum = new Frustum().setFromProjectionMatrix(view);
  const planned = chunks.flatMap((chunk) => {
    const box = mirroredBox(chunk.bounds).expandByScalar(GLOW_TILES);
    if (!frustum.intersectsBox(box)) return [];
    const distance = Math.max(1, box.distanceToPoint(camera.position));
    const pixelsPerTile = focalPixels(camera, heightPixels) / distance;
    const detail = DETAIL[chunk.kind];
    const lengthPixels = chunk.kind === 'wire' ? Math.min(heightPixels, chunk.meanLength * pixelsPerTile) : 0;
    return (pixelsPerTile < detail.pixelsPerTile ? detail.far : detail.near).map((look) => {
      const layer = chunk.kind === 'large' ? 0 : look === 'glow' || look === 'thread' ? 2 : 1;
      return { draw: wholeChunk(chunk, look, lengthPixels), layer, distance };
    });
  });
  return planned.sort((a, b) => a.layer - b.layer || a.distance - b.distance).map(({ draw }) => draw);
}

/** Takes draws that cost about `budget` off the front of a plan, and cuts the last one short if it must. */
export function takeSlice(plan: Draw[], budget: number): Draw[] {
  const slice: Draw[] = [];
  for (let left = budget; left > 0 && plan.length > 0; ) {
    const draw = plan.shift()!;
    const rows = Math.min(draw.rows, Math.ceil(left / draw.costPerRow));
    if (rows < draw.rows) plan.unshift({ ...draw, firstRow: draw.firstRow + rows, rows: draw.rows - rows });
    slice.push({ ...draw, rows });
    left -= rows * draw.costPerRow;
  }
  return slice;
}
