import type { Settings } from '@/circuit/parts/custom-data';
import { type Layout, toWorld } from '@/circuit/parts/layout';
import type { Vector } from '@/circuit/parts/shape';

/** A text on a rectangle in the world. */
export interface Label {
  /** The corner where the text begins, then unit vectors along a line and down the lines. */
  origin: Vector;
  right: Vector;
  down: Vector;
  width: number;
  height: number;
  settings: Settings;
}

/** Keeps the text clear of the face that carries it. */
const LIFT = 0.01;
const NAMING_REACH = 2.5;
const MAX_NAME_LENGTH = 40;

const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export function findLabels(layout: Layout): Label[] {
  const faces = layout.models.map(({ blocks, settings }) =>
    settings.text.trim() ? blocks.find(({ role }) => role === 'label') : undefined,
  );
  const labels: Label[] = [];
  layout.model.forEach((model, component) => {
    const face = faces[model];
    if (!face) return;
    const [width, thickness, height] = face.size;
    const corner = (right: number, down: number): Vector => {
      const [x, y, z] = face.center;
      const point: [number, number, number] = [0, 0, 0];
      toWorld(layout, component, [x - width / 2 + right, y + thickness / 2 + LIFT, z + height / 2 - down], point, 0);
      return point;
    };
    const origin = corner(0, 0);
    const [right, down] = [minus(corner(1, 0), origin), minus(corner(0, 1), origin)];
    labels.push({ origin, right, down, width, height, settings: layout.models[model]!.settings });
  });
  return labels;
}

/** The point that is `x` along a label's lines and `y` down them. */
export function pointOn({ origin, right, down }: Label, x: number, y: number): Vector {
  const along = (axis: 0 | 1 | 2) => origin[axis] + right[axis] * x + down[axis] * y;
  return [along(0), along(1), along(2)];
}

/** Parts have no names in a save, but builders put labels beside them: gives the nearest one that is short enough. */
export function nameAt(position: Vector, labels: readonly Label[]): string | undefined {
  let nearest: { text: string; distance: number } | undefined;
  for (const label of labels) {
    const { text } = label.settings;
    if (text.length > MAX_NAME_LENGTH) continue;
    const offset = minus(position, label.origin);
    const within = (direction: Vector, length: number) => Math.min(length, Math.max(0, dot(offset, direction)));
    const closest = pointOn(label, within(label.right, label.width), within(label.down, label.height));
    const distance = Math.hypot(...minus(position, closest));
    if (distance < (nearest?.distance ?? NAMING_REACH)) nearest = { text, distance };
  }
  return nearest?.text.replace(/\s+/g, ' ').trim();
}
