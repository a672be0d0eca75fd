import type { Vector } from '@/circuit/parts/shape';
import { BOX, BOX_FLOATS, halfEdges, SIGNAL_COLORS, STYLE } from './boxes';
import { type Label, pointOn } from './labels';
import type { Scenery } from './scenery';
import { LINE_HEIGHT_EMS, layOutText } from './text-layout';

// An oblique view from above: X runs right and Z up the picture, and height shifts a point up and a little to the left.
const project = ([x, y, z]: Vector) => [x - 0.25 * y, -z - 0.55 * y] as const;
const TO_VIEWER: Vector = [0.25, 1, -0.55];
const MARGIN = 1;
/** There is no font to measure here. */
const LETTER_EMS = 0.6;

const sum = (base: Vector, sign: number, edge: Vector): Vector => [
  base[0] + sign * edge[0],
  base[1] + sign * edge[1],
  base[2] + sign * edge[2],
];
const nearness = (point: Vector) => point.reduce((total, value, axis) => total + value * TO_VIEWER[axis]!, 0);
const short = (value: number) => Number(value.toFixed(2));

export function cssColor(color: number, brightness = 1): string {
  const channel = (shift: number) => Math.round(((color >> shift) & 255) * brightness);
  return `rgb(${channel(16)} ${channel(8)} ${channel(0)})`;
}

function colorOf(box: Float32Array, palettes: number[], states: Uint16Array): number {
  const state = states[box[BOX.slot]!]!;
  if (box[BOX.style] === STYLE.signal) return state ? SIGNAL_COLORS.on : SIGNAL_COLORS.off;
  return box[BOX.style] === STYLE.display ? palettes[box[BOX.color]! + state]! : box[BOX.color]!;
}

/** The three faces of a box that the viewer sees. */
function drawBox(box: Float32Array, color: number): { top: number; svg: string } {
  const center: Vector = [box[0]!, box[1]!, box[2]!];
  const edges = halfEdges(box, 0);
  const faces = edges.map((edge, axis) => {
    const middle = sum(center, Math.sign(nearness(edge)), edge);
    const [u, v] = [edges[(axis + 1) % 3]!, edges[(axis + 2) % 3]!];
    const corner = (alongU: number, alongV: number) => project(sum(sum(middle, alongU, u), alongV, v)).map(short);
    const outline = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)].join(' ');
    const [, up = 0, back = 0] = edge.map((value) => Math.abs(value) / (Math.hypot(...edge) || 1));
    const grid = box[BOX.style] === STYLE.board && up > 0.9 ? `<path d="M${outline}z" fill="url(#grid)"/>` : '';
    return `<path d="M${outline}z" fill="${cssColor(color, Math.min(1, 0.6 + 0.4 * up + 0.15 * back))}"/>${grid}`;
  });
  return { top: edges.reduce((top, edge) => top + Math.abs(edge[1]), center[1]), svg: faces.join('') };
}

function drawLabel(label: Label): string[] {
  return layOutText(label, (text) => text.length * LETTER_EMS).map(({ text, x, y, em, widthEms }) => {
    const [left, top] = project(pointOn(label, x + (widthEms * em) / 2, y + (LINE_HEIGHT_EMS * em) / 2)).map(short);
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<text x="${left}" y="${top}" font-size="${short(em)}" fill="${cssColor(label.settings.textColor)}">${escaped}</text>`;
  });
}

/** A still of a small board that lies flat, as an SVG document. Boxes are painted from the lowest to the highest. */
export function drawPicture({ blocks, wires, labels, palettes, bounds }: Scenery, states: Uint16Array): string {
  const drawn = [...blocks, ...wires].flatMap(({ boxes }) =>
    Array.from({ length: boxes.length / BOX_FLOATS }, (_, index) => {
      const box = boxes.subarray(index * BOX_FLOATS, (index + 1) * BOX_FLOATS);
      return { ...drawBox(box, colorOf(box, palettes, states)), nearness: nearness([box[0]!, 0, box[2]!]) };
    }),
  );
  drawn.sort((a, b) => short(a.top) - short(b.top) || a.nearness - b.nearness);
  const [left, top] = project([bounds.min[0], bounds.max[1], bounds.max[2]]);
  const [right, bottom] = project([bounds.max[0], bounds.min[1], bounds.min[2]]);
  const viewBox = [left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN].map(short);
  const [gridX, gridY] = project([0, 0.5, 0]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}">`,
    `<pattern id="grid" x="${gridX}" y="${gridY}" width="1" height="1" patternUnits="userSpaceOnUse">`,
    '<path d="M0 0h1v1h-1z" fill="none" stroke="#000" stroke-opacity=".16" stroke-width=".07"/></pattern>',
    ...drawn.map(({ svg }) => svg),
    '<g font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle" dominant-baseline="central">',
    ...labels.flatMap(drawLabel),
    '</g></svg>',
  ].join('');
}
