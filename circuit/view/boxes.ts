import type { Vector } from '@/circuit/parts/shape';

/**
 * Everything drawn is a box, and a box is BOX_FLOATS floats, in tiles on the game's axes:
 *   0-2 centre   3 colour as 0xRRGGBB, or for a display where its palette starts
 *   4-6 size     7 the slot of the states that it shows
 *   8-11 rotation as a quaternion
 *   12 style     13 one more than the index of the control that a click on it works, or 0
 *   14 its component, or its wire   15 which of the component's pegs it is, or else BLOCK or WIRE
 */
export const BOX = {
  center: 0,
  color: 3,
  size: 4,
  slot: 7,
  rotation: 8,
  style: 12,
  control: 13,
  owner: 14,
  peg: 15,
} as const;
export const BOX_FLOATS = 16;
export const BLOCK = -1;
export const WIRE = -2;

export const STYLE = { body: 0, board: 1, signal: 2, display: 3, lever: 4, cap: 5, speaker: 6 } as const;

export const SIGNAL_COLORS = { off: 0x111215, on: 0xff2419 } as const;

export interface Bounds {
  min: [number, number, number];
  max: [number, number, number];
}

/** Boxes of one kind that lie near each other: drawn in one call, or skipped together when out of sight. */
export interface Chunk {
  /** `large` is boards and the like, which show from any distance. */
  kind: 'large' | 'part' | 'peg' | 'wire';
  boxes: Float32Array<ArrayBuffer>;
  bounds: Bounds;
  /** For each row of BOXES_PER_ROW boxes. */
  rowBounds: Bounds[];
  /** In tiles, along the boxes' Z axes. */
  meanLength: number;
}

export const BOXES_PER_CHUNK = 16_384;
/**
 * One instance draws a whole row of boxes. Instances of a single box would leave most of a graphics card idle, and a
 * software renderer pays for each as for a draw call.
 */
export const BOXES_PER_ROW = 256;
export const ROW_FLOATS = BOXES_PER_ROW * BOX_FLOATS;

export const emptyBounds = (): Bounds => ({
  min: [Infinity, Infinity, Infinity],
  max: [-Infinity, -Infinity, -Infinity],
});

/** Widens `bounds` along one axis to hold all within `reach` of `middle`. */
export function include({ min, max }: Bounds, axis: number, middle: number, reach: number): void {
  if (middle - reach < min[axis]!) min[axis] = middle - reach;
  if (middle + reach > max[axis]!) max[axis] = middle + reach;
}

/** Writes the X, Y and Z axes of the box at `at`, as unit vectors in the world, one after another. */
export function writeAxes(boxes: Float32Array, at: number, axes: Float64Array): void {
  const x = boxes[at + BOX.rotation]!;
  const y = boxes[at + BOX.rotation + 1]!;
  const z = boxes[at + BOX.rotation + 2]!;
  const w = boxes[at + BOX.rotation + 3]!;
  axes[0] = 1 - 2 * (y * y + z * z);
  axes[1] = 2 * (x * y + z * w);
  axes[2] = 2 * (x * z - y * w);
  axes[3] = 2 * (x * y - z * w);
  axes[4] = 1 - 2 * (x * x + z * z);
  axes[5] = 2 * (y * z + x * w);
  axes[6] = 2 * (x * z + y * w);
  axes[7] = 2 * (y * z - x * w);
  axes[8] = 1 - 2 * (x * x + y * y);
}

const axes = new Float64Array(9);

/** The box at `at` is turned by its rotation: gives its three half-edges in the world. */
export function halfEdges(boxes: Float32Array, at: number): [Vector, Vector, Vector] {
  writeAxes(boxes, at, axes);
  const edge = (axis: number): Vector => {
    const half = boxes[at + BOX.size + axis]! / 2;
    return [half * axes[3 * axis]!, half * axes[3 * axis + 1]!, half * axes[3 * axis + 2]!];
  };
  return [edge(0), edge(1), edge(2)];
}

export function unionOf(all: readonly Bounds[]): Bounds {
  const { min, max } = emptyBounds();
  for (let axis = 0; axis < 3; axis++) {
    min[axis] = Math.min(...all.map((bounds) => bounds.min[axis]!));
    max[axis] = Math.max(...all.map((bounds) => bounds.max[axis]!));
  }
  return { min, max };
}
