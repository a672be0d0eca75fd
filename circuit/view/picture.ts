// Draws a still of a board with no graphics card, in parallel projection from where the player first shows it.

import { dot, type Vector } from '@/circuit/parts/shape';
import { BOX, BOX_FLOATS, type Chunk, halfEdges, SIGNAL_COLORS, STYLE } from './boxes';
import { hexColor } from './color-schemes';
import { type Label, pointOn } from './labels';
import type { Scenery } from './scenery';
import { LINE_HEIGHT_EMS, layOutText } from './text-layout';

export interface Picture {
  width: number;
  height: number;
  /** RGBA, clear where there is no board. */
  pixels: Uint8Array<ArrayBuffer>;
  /** The labels' text as an SVG document of the same size, to lay over the pixels. */
  lettering: string;
}

const SHARE_FILLED = 0.9;
/** Rows and pixels visited, for blocks and again for wires. Only heaps of huge parts reach it, and lose the rest. */
const WORK_BUDGET = 150_000_000;
const GRID = { lineTiles: 0.08, leastTilePixels: 6, brightness: 0.82 };
const MOST_LABELS = 400;
const LONGEST_LABEL = 2000;
const LEAST_EM_PIXELS = 6;
/** There is no font to measure here. */
const LETTER_EMS = 0.62;
/** The way to the light: to the right, down the picture and towards the viewer. */
const LIGHT: Vector = [-0.36, -0.48, 0.8];

const scaled = ([x, y, z]: Vector, factor: number): Vector => [x * factor, y * factor, z * factor];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const centerOf = (boxes: Float32Array, at: number): Vector => [boxes[at]!, boxes[at + 1]!, boxes[at + 2]!];

/** Takes the world to pixels: to the right, down, and towards the viewer. */
class Camera {
  private axes: [Vector, Vector, Vector];
  private origin: Vector = [0, 0, 0];

  constructor({ toViewer, blocks }: Scenery, width: number, height: number) {
    const [x, y, z] = toViewer;
    const level = Math.hypot(x, z);
    this.axes = [[-z / level, 0, x / level], [(x * y) / level, -level, (z * y) / level], toViewer];
    const min = [Infinity, Infinity];
    const max = [-Infinity, -Infinity];
    for (const { boxes } of blocks) {
      for (let at = 0; at < boxes.length; at += BOX_FLOATS) {
        const edges = halfEdges(boxes, at);
        for (let side = 0; side < 2; side++) {
          const axis = this.axes[side]!;
          const middle = dot(centerOf(boxes, at), axis);
          const reach = Math.abs(dot(edges[0], axis)) + Math.abs(dot(edges[1], axis)) + Math.abs(dot(edges[2], axis));
          min[side] = Math.min(min[side]!, middle - reach);
          max[side] = Math.max(max[side]!, middle + reach);
        }
      }
    }
    const zoom = SHARE_FILLED * Math.min(width / (max[0]! - min[0]!), height / (max[1]! - min[1]!));
    this.axes = [scaled(this.axes[0], zoom), scaled(this.axes[1], zoom), scaled(toViewer, zoom)];
    this.origin = [(width - zoom * (min[0]! + max[0]!)) / 2, (height - zoom * (min[1]! + max[1]!)) / 2, 0];
  }

  direction(vector: Vector): Vector {
    return [dot(vector, this.axes[0]), dot(vector, this.axes[1]), dot(vector, this.axes[2])];
  }

  point(position: Vector): Vector {
    return plus(this.direction(position), this.origin);
  }
}

/** A pixel is one 32-bit word, 0xAABBGGRR, and one float that says how near its surface is. */
class Canvas {
  readonly colors: Uint32Array<ArrayBuffer>;
  readonly nearness: Float32Array;
  work = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colors = new Uint32Array(width * height);
    this.nearness = new Float32Array(width * height).fill(-Infinity);
  }

  /** Fills `middle + s u + t v` for s and t from -1 to 1, ruled into `tilesU` by `tilesV` squares unless those are 0. */
  fill(middle: Vector, u: Vector, v: Vector, color: number, light: number, tilesU: number, tilesV: number): void {
    const { width, height, colors, nearness } = this;
    const area = u[0] * v[1] - u[1] * v[0];
    const reach = Math.abs(u[1]) + Math.abs(v[1]);
    const top = Math.max(0, Math.ceil(middle[1] - reach));
    const bottom = Math.min(height - 1, middle[1] + reach);
    if (top > bottom || area === 0) return;
    const plain = pixelOf(color, light);
    const ruled = tilesU > 0 ? pixelOf(color, light * GRID.brightness) : plain;
    const [sPerX, tPerX] = [v[1] / area || Number.EPSILON, -u[1] / area || Number.EPSILON];
    for (let y = top; y <= bottom; y++) {
      const sAtMiddle = (-v[0] * (y - middle[1])) / area;
      const tAtMiddle = (u[0] * (y - middle[1])) / area;
      const [sZero, sReach] = [middle[0] - sAtMiddle / sPerX, Math.abs(1 / sPerX)];
      const [tZero, tReach] = [middle[0] - tAtMiddle / tPerX, Math.abs(1 / tPerX)];
      const left = Math.ceil(Math.max(0, sZero - sReach, tZero - tReach));
      const right = Math.min(width - 1, sZero + sReach, tZero + tReach);
      this.work += right > left ? 4 + right - left : 4;
      for (let x = left; x <= right; x++) {
        const s = sAtMiddle + sPerX * (x - middle[0]);
        const t = tAtMiddle + tPerX * (x - middle[0]);
        const near = middle[2] + s * u[2] + t * v[2];
        if (near < nearness[y * width + x]!) continue;
        nearness[y * width + x] = near;
        colors[y * width + x] = tilesU > 0 && (isOnLine(s, tilesU) || isOnLine(t, tilesV)) ? ruled : plain;
      }
    }
  }
}

function isOnLine(along: number, tiles: number): boolean {
  const tile = ((along + 1) * tiles + GRID.lineTiles) / 2;
  return tile - Math.floor(tile) < GRID.lineTiles;
}

function pixelOf(color: number, light: number): number {
  const channel = (shift: number) => Math.min(255, ((color >> shift) & 255) * light);
  return 0xff000000 | (channel(0) << 16) | (channel(8) << 8) | channel(16);
}

function colorOf(boxes: Float32Array, at: number, palettes: number[], states: Uint16Array): number {
  const [style, color, state] = [boxes[at + BOX.style], boxes[at + BOX.color]!, states[boxes[at + BOX.slot]!]!];
  if (style === STYLE.signal) return state ? SIGNAL_COLORS.on : SIGNAL_COLORS.off;
  return style === STYLE.display ? palettes[color + state]! : color;
}

/** Draws the three faces of each box that the viewer sees. */
function drawBoxes(canvas: Canvas, camera: Camera, chunks: Chunk[], palettes: number[], states: Uint16Array): void {
  const isRuled = Math.hypot(...camera.direction([1, 0, 0])) >= GRID.leastTilePixels;
  canvas.work = 0;
  for (const { boxes } of chunks) {
    for (let at = 0; at < boxes.length && canvas.work < WORK_BUDGET; at += BOX_FLOATS) {
      const center = camera.point(centerOf(boxes, at));
      const edges = halfEdges(boxes, at).map((edge) => camera.direction(edge));
      const color = colorOf(boxes, at, palettes, states);
      for (let axis = 0; axis < 3; axis++) {
        const outward = scaled(edges[axis]!, edges[axis]![2] < 0 ? -1 : 1);
        const light = 0.55 + 0.52 * Math.max(0, dot(outward, LIGHT) / Math.sqrt(dot(outward, outward)));
        const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
        const hasGrid = isRuled && axis === 1 && boxes[at + BOX.style] === STYLE.board;
        const [tilesU, tilesV] = [hasGrid ? boxes[at + BOX.size + u]! : 0, boxes[at + BOX.size + v]!];
        canvas.fill(plus(center, outward), edges[u]!, edges[v]!, color, light, tilesU, tilesV);
      }
    }
  }
}

/** Whether a label faces the viewer with nothing in front of its middle. */
function isSeen(label: Label, { width, nearness }: Canvas, camera: Camera): boolean {
  const [right, down] = [camera.direction(label.right), camera.direction(label.down)];
  const [x, y, near] = camera.point(pointOn(label, label.width / 2, label.height / 2));
  const slack = 2 + 0.1 * Math.hypot(...right);
  return right[0] * down[1] > right[1] * down[0] && nearness[Math.round(y) * width + Math.round(x)]! < near + slack;
}

/** Text that XML can hold. */
const asXml = (text: string) =>
  text
    .toWellFormed()
    .replace(/[\p{Cc}\p{Noncharacter_Code_Point}]/gu, ' ')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');

function letter(label: Label, camera: Camera): string[] {
  return layOutText(label, (text) => text.length * LETTER_EMS).flatMap(({ text, x, y, em, widthEms }) => {
    // Fonts are drawn badly at sizes near 1, so the text is set at 20 and scaled from there.
    const [right, down] = [label.right, label.down].map((along) => camera.direction(scaled(along, em / 20)));
    if (20 * Math.hypot(...right!) < LEAST_EM_PIXELS) return [];
    const middle = camera.point(pointOn(label, x + (widthEms * em) / 2, y + (LINE_HEIGHT_EMS * em) / 2));
    const matrix = [right!, down!, middle].flatMap((vector) => vector.slice(0, 2)).join(' ');
    return `<text y="7" transform="matrix(${matrix})" fill="${hexColor(label.settings.textColor)}">${asXml(text)}</text>`;
  });
}

export function drawPicture(scenery: Scenery, states: Uint16Array, width: number, height: number): Picture {
  const [canvas, camera] = [new Canvas(width, height), new Camera(scenery, width, height)];
  for (const chunks of [scenery.blocks, scenery.wires]) drawBoxes(canvas, camera, chunks, scenery.palettes, states);
  const labels = scenery.labels
    .filter((label) => label.settings.text.length <= LONGEST_LABEL && isSeen(label, canvas, camera))
    .sort((a, b) => b.height - a.height)
    .slice(0, MOST_LABELS);
  const lettering = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"`,
    ' font-family="sans-serif" font-size="20" text-anchor="middle">',
    ...labels.flatMap((label) => letter(label, camera)).slice(0, 4 * MOST_LABELS),
    '</svg>',
  ].join('');
  return { width, height, pixels: new Uint8Array(canvas.colors.buffer), lettering };
}
