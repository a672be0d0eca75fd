import { Frustum, Matrix4, type PerspectiveCamera } from 'three';
import { mirroredBox } from './axes';
import { BOXES_PER_ROW, type Bounds, type Chunk } from './boxes';

/**
 * The ways to draw a box, with the quads that each takes. From afar a part is the one `face` that shows most, and a
 * wire is a `thread`. `outline` and `trace` are highlights, of parts and of wires.
 */
export const QUADS = { solid: 3, face: 1, thread: 1, glow: 1, outline: 3, trace: 1 } as const;
export type Look = keyof typeof QUADS;

interface Rows {
  firstRow: number;
  rows: number;
}

/** One draw call: some rows of a chunk. */
export interface Draw extends Rows {
  chunk: Chunk;
  look: Look;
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
/** A chunk is drawn in two calls where that skips this many rows. */
const ROWS_WORTH_A_CALL = 16;

export function wholeChunk(chunk: Chunk, look: Look, lengthPixels = 0): Draw {
  const costPerRow = BOXES_PER_ROW * QUADS[look] * (1 + lengthPixels / PIXELS_PER_QUAD);
  return { chunk, look, firstRow: 0, rows: chunk.rowBounds.length, costPerRow };
}

/** How many pixels a tile spans at a distance of one tile. */
export const focalPixels = (camera: PerspectiveCamera, heightPixels: number) =>
  (camera.projectionMatrix.elements[5]! * heightPixels) / 2;

/** What a camera sees of a board. */
export class Sight {
  private readonly frustum: Frustum;
  readonly focalPixels: number;

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly heightPixels: number,
  ) {
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum = new Frustum().setFromProjectionMatrix(view);
    this.focalPixels = focalPixels(camera, heightPixels);
  }

  showsPegsIn(bounds: Bounds): boolean {
    return this.pixelsPerTile(bounds) >= DETAIL.peg.pixelsPerTile;
  }

  /** The calls that draw it: boards, then the rest from near to far, then what is see-through. */
  plan(chunks: readonly Chunk[]): Draw[] {
    const planned = chunks.flatMap((chunk) => {
      const pixelsPerTile = this.pixelsPerTile(chunk.bounds);
      if (pixelsPerTile === 0) return [];
      const detail = DETAIL[chunk.kind];
      const isNear = pixelsPerTile >= detail.pixelsPerTile;
      const runs = isNear ? this.rowsInSight(chunk) : [{}];
      const lengthPixels = chunk.kind === 'wire' ? Math.min(this.heightPixels, chunk.meanLength * pixelsPerTile) : 0;
      return (isNear ? detail.near : detail.far).flatMap((look) => {
        const layer = chunk.kind === 'large' ? 0 : look === 'glow' || look === 'thread' ? 2 : 1;
        return runs.map((run) => ({
          draw: { ...wholeChunk(chunk, look, lengthPixels), ...run },
          layer,
          pixelsPerTile,
        }));
      });
    });
    return planned.sort((a, b) => a.layer - b.layer || b.pixelsPerTile - a.pixelsPerTile).map(({ draw }) => draw);
  }

  /** At the nearest point, or 0 if all is out of sight. */
  private pixelsPerTile(bounds: Bounds): number {
    const box = mirroredBox(bounds).expandByScalar(GLOW_TILES);
    if (!this.frustum.intersectsBox(box)) return 0;
    return this.focalPixels / Math.max(1, box.distanceToPoint(this.camera.position));
  }

  private rowsInSight({ rowBounds }: Chunk): Rows[] {
    const runs: Rows[] = [];
    rowBounds.forEach((bounds, row) => {
      if (this.pixelsPerTile(bounds) === 0) return;
      const last = runs.at(-1);
      if (last && row - last.firstRow - last.rows < ROWS_WORTH_A_CALL) last.rows = row + 1 - last.firstRow;
      else runs.push({ firstRow: row, rows: 1 });
    });
    return runs;
  }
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
