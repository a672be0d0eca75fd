import {
  BOX,
  BOX_FLOATS,
  BOXES_PER_CHUNK,
  type Chunk,
  emptyBounds,
  include,
  ROW_FLOATS,
  unionOf,
  writeAxes,
} from './boxes';

const GRID_BITS = 6;

/** Collects boxes into chunks as they come, so that a large board is never held twice. */
export class ChunkWriter {
  /** Where the box that `add` last made room for is to be written. */
  readonly boxes = new Float32Array(BOXES_PER_CHUNK * BOX_FLOATS);
  private used = 0;
  private readonly chunks: Chunk[] = [];

  constructor(private readonly kind: Chunk['kind']) {}

  /** Returns the new box's place in `boxes`, where the fields of an earlier box may linger. */
  add(): number {
    if (this.used === this.boxes.length) this.finish();
    this.used += BOX_FLOATS;
    return this.used - BOX_FLOATS;
  }

  finish(): Chunk[] {
    if (this.used > 0) this.chunks.push(measure(this.kind, this.boxes.slice(0, this.used)));
    this.used = 0;
    return this.chunks;
  }
}

function measure(kind: Chunk['kind'], boxes: Chunk['boxes']): Chunk {
  const rowBounds = Array.from({ length: Math.ceil(boxes.length / ROW_FLOATS) }, emptyBounds);
  const axes = new Float64Array(9);
  let length = 0;
  for (let at = 0; at < boxes.length; at += BOX_FLOATS) {
    writeAxes(boxes, at, axes);
    length += boxes[at + BOX.size + 2]!;
    for (let axis = 0; axis < 3; axis++) {
      let reach = 0;
      for (let edge = 0; edge < 3; edge++) reach += Math.abs(axes[3 * edge + axis]! * boxes[at + BOX.size + edge]!) / 2;
      include(rowBounds[Math.floor(at / ROW_FLOATS)]!, axis, boxes[at + axis]!, reach);
    }
  }
  return { kind, boxes, rowBounds, bounds: unionOf(rowBounds), meanLength: (length * BOX_FLOATS) / boxes.length };
}

/**
 * Orders points so that neighbours stay close: a counting sort by their cell in a coarse grid, along a Z-order curve.
 * A point is the first three of every `stride` numbers.
 */
export function neighbourlyOrder(points: Float32Array, stride: number): Uint32Array {
  const bounds = emptyBounds();
  for (let at = 0; at < points.length; at += stride) {
    for (let axis = 0; axis < 3; axis++) include(bounds, axis, points[at + axis]!, 0);
  }
  const { min, max } = bounds;
  const cellsPerTile = 2 ** GRID_BITS / (1 + Math.max(...max.map((end, axis) => end - min[axis]!)));
  const cells = new Uint32Array(points.length / stride);
  const nextPlace = new Uint32Array(2 ** (3 * GRID_BITS) + 1);
  for (let point = 0; point < cells.length; point++) {
    for (let axis = 0; axis < 3; axis++) {
      const index = Math.min(2 ** GRID_BITS - 1, (points[point * stride + axis]! - min[axis]!) * cellsPerTile);
      for (let bit = 0; bit < GRID_BITS; bit++) cells[point]! |= ((index >> bit) & 1) << (3 * bit + axis);
    }
    nextPlace[cells[point]! + 1]!++;
  }
  for (let cell = 1; cell < nextPlace.length; cell++) nextPlace[cell]! += nextPlace[cell - 1]!;
  const order = new Uint32Array(cells.length);
  for (let point = 0; point < cells.length; point++) order[nextPlace[cells[point]!]!++] = point;
  return order;
}
