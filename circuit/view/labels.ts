import type { Settings } from '@/circuit/parts/custom-data';
import { type Layout, worldPoint } from '@/circuit/parts/layout';
import { isModPart } from '@/circuit/parts/part-table';
import { dot, type Vector } from '@/circuit/parts/shape';

/** A text on a rectangle in the world. */
export interface Label {
  /** The corner where the text begins, then unit vectors along a line and down the lines. */
  origin: Vector;
  right: Vector;
  down: Vector;
  width: number;
  height: number;
  settings: Settings;
  /** The name of a mod's part, and no builder's text. */
  isPlaceholder: boolean;
}

/** Keeps the text clear of the face that carries it. */
const LIFT = 0.01;

const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];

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
      return worldPoint(layout, component, [x - width / 2 + right, y + thickness / 2 + LIFT, z + height / 2 - down]);
    };
    const origin = corner(0, 0);
    const [right, down] = [minus(corner(1, 0), origin), minus(corner(0, 1), origin)];
    const { part, settings } = layout.models[model]!;
    labels.push({ origin, right, down, width, height, settings, isPlaceholder: isModPart(part) });
  });
  return labels;
}

/** The point that is `x` along a label's lines and `y` down them. */
export function pointOn({ origin, right, down }: Label, x: number, y: number): Vector {
  const along = (axis: 0 | 1 | 2) => origin[axis] + right[axis] * x + down[axis] * y;
  return [along(0), along(1), along(2)];
}

/** Turns a label half round if it would be upside down to a viewer in that direction. */
export function uprightFrom(toViewer: Vector, label: Label): Label {
  const { right, down, width, height } = label;
  if (dot(down, [toViewer[0], -Math.abs(toViewer[1]), toViewer[2]]) >= 0) return label;
  return {
    ...label,
    origin: pointOn(label, width, height),
    right: minus([0, 0, 0], right),
    down: minus([0, 0, 0], down),
  };
}

export function distanceTo(label: Label, position: Vector): number {
  const offset = minus(position, label.origin);
  const within = (direction: Vector, length: number) => Math.min(length, Math.max(0, dot(offset, direction)));
  return Math.hypot(
    ...minus(position, pointOn(label, within(label.right, label.width), within(label.down, label.height))),
  );
}
