import { Box3, type Ray, Vector3 } from 'three';
import { BOX, BOX_FLOATS, type Bounds, type Chunk, ROW_FLOATS, STYLE, WIRE, writeAxes } from './boxes';

/** A wire, or a part and perhaps one of its pegs. */
export type Subject = { wire: number } | { component: number; peg?: number };

export interface Hit {
  distance: number;
  /** Undefined for a circuit board, which is the background of everything else. */
  subject: Subject | undefined;
  /** An index into `Panel.controls`. */
  control: number | undefined;
}

/** In tiles: under a board's thickness, so that what is behind one stays out of reach. */
const MAX_SLACK = 0.25;
/** A lever leans this far out of its box, either way. */
const LEVER_THROW = 0.3;

const axes = new Float64Array(9);

/** Where a ray on the game's axes enters the box at `at`, or Infinity. */
function entry({ origin, direction }: Ray, boxes: Float32Array, at: number, slackRadians: number): number {
  const x = boxes[at]! - origin.x;
  const y = boxes[at + 1]! - origin.y;
  const z = boxes[at + 2]! - origin.z;
  const along = x * direction.x + y * direction.y + z * direction.z;
  const radius = (boxes[at + BOX.size]! + boxes[at + BOX.size + 1]! + boxes[at + BOX.size + 2]!) / 2 + 2 * MAX_SLACK;
  if (x * x + y * y + z * z - along * along > radius * radius) return Infinity;

  const style = boxes[at + BOX.style];
  const slack = style === STYLE.signal ? Math.min(MAX_SLACK, Math.abs(along) * slackRadians) : 0;
  writeAxes(boxes, at, axes);
  let enters = -Infinity;
  let leaves = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    const half = boxes[at + BOX.size + axis]! / 2 + (style === STYLE.lever && axis === 2 ? LEVER_THROW : slack);
    const middle = x * axes[3 * axis]! + y * axes[3 * axis + 1]! + z * axes[3 * axis + 2]!;
    const pace = direction.x * axes[3 * axis]! + direction.y * axes[3 * axis + 1]! + direction.z * axes[3 * axis + 2]!;
    enters = Math.max(enters, Math.min((middle - half) / pace, (middle + half) / pace));
    leaves = Math.min(leaves, Math.max((middle - half) / pace, (middle + half) / pace));
  }
  return enters > 0 && enters <= leaves ? enters : Infinity;
}

/**
 * The first box along a ray on the game's axes. Wires and pegs are thin, so a ray that passes within `slackRadians` of
 * one hits it. Asking the graphics card would mean waiting for whatever it is drawing.
 */
export function pick(chunks: readonly Chunk[], ray: Ray, slackRadians = 0): Hit | undefined {
  const reach = new Box3();
  let nearest: Float32Array | undefined;
  let distance = Infinity;
  const mayHit = ({ min, max }: Bounds) => {
    reach.set(new Vector3(...min), new Vector3(...max)).expandByScalar(LEVER_THROW);
    return ray.intersectsBox(reach) && reach.distanceToPoint(ray.origin) < distance;
  };
  for (const { boxes, bounds, rowBounds } of chunks) {
    if (!mayHit(bounds)) continue;
    for (const [row, boundsOfRow] of rowBounds.entries()) {
      if (!mayHit(boundsOfRow)) continue;
      for (let at = row * ROW_FLOATS; at < Math.min(boxes.length, (row + 1) * ROW_FLOATS); at += BOX_FLOATS) {
        const enters = entry(ray, boxes, at, slackRadians);
        if (enters >= distance) continue;
        distance = enters;
        nearest = boxes.subarray(at, at + BOX_FLOATS);
      }
    }
  }
  if (!nearest) return undefined;
  const control = nearest[BOX.control]!;
  return { distance, subject: subjectOf(nearest), control: control > 0 ? control - 1 : undefined };
}

function subjectOf(box: Float32Array): Subject | undefined {
  const [owner, peg] = [box[BOX.owner]!, box[BOX.peg]!];
  if (box[BOX.style] === STYLE.board) return undefined;
  return peg === WIRE ? { wire: owner } : { component: owner, peg: peg < 0 ? undefined : peg };
}
