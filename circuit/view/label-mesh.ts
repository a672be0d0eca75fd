import { BufferGeometry, CanvasTexture, Float32BufferAttribute, Mesh, MeshBasicMaterial } from 'three';
import { QUAD, SEE_THROUGH } from './chunk-mesh';
import { channelsOf } from './color-schemes';
import { type Label, pointOn } from './labels';
import { LINE_HEIGHT_EMS, layOutText, type TextLine } from './text-layout';

export interface Fonts {
  sans: string;
  mono: string;
}

const ATLAS_PIXELS = 4096;
const MAX_EM_PIXELS = 96;
/** Around each line, so that neither overhanging letters nor a distant view picks up its neighbours. */
const PADDING_EMS = 0.2;

/** A distinct line of text, and its place in the atlas in pixels. */
interface Strip {
  text: string;
  family: string;
  widthEms: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Places the strips in rows, and returns the height that they need. */
function pack(strips: Strip[], emPixels: number): number {
  const height = Math.ceil((LINE_HEIGHT_EMS + 2 * PADDING_EMS) * emPixels);
  let [x, y] = [0, 0];
  for (const strip of strips) {
    const width = Math.min(ATLAS_PIXELS, Math.ceil((strip.widthEms + 2 * PADDING_EMS) * emPixels));
    if (x + width > ATLAS_PIXELS) [x, y] = [0, y + height];
    Object.assign(strip, { x, y, width, height });
    x += width;
  }
  return y + height;
}

/** White on black. The more text a board has, the smaller it is drawn here. */
function paintAtlas(pen: CanvasRenderingContext2D, strips: Strip[]): void {
  let emPixels = MAX_EM_PIXELS;
  while (pack(strips, emPixels) > ATLAS_PIXELS && emPixels > 1) emPixels *= 0.85;
  pen.canvas.width = ATLAS_PIXELS;
  pen.canvas.height = Math.min(ATLAS_PIXELS, pack(strips, emPixels));
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = 'white';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const { text, family, x, y, width, height } of strips) {
    pen.font = `600 ${emPixels}px ${family}`;
    pen.fillText(text, x + width / 2, y + height / 2 + 0.05 * emPixels, width - PADDING_EMS * emPixels);
  }
}

/** All the labels of a board in one draw call: a quad for each line, over one atlas of the distinct lines. */
export function createLabelMesh(labels: readonly Label[], fonts: Fonts): Mesh<BufferGeometry, MeshBasicMaterial> {
  const pen = document.createElement('canvas').getContext('2d')!;
  const strips = new Map<string, Strip>();
  // Labels that share their settings also share their size.
  const linesOf = new Map<Label['settings'], TextLine[]>();
  const quads = labels.flatMap((label) => {
    const family = label.settings.monospace ? fonts.mono : fonts.sans;
    if (!linesOf.has(label.settings)) {
      pen.font = `600 ${MAX_EM_PIXELS}px ${family}`;
      linesOf.set(
        label.settings,
        layOutText(label, (text) => pen.measureText(text).width / MAX_EM_PIXELS),
      );
    }
    return linesOf.get(label.settings)!.map((line) => {
      const key = `${family}\n${line.text}`;
      if (!strips.has(key)) strips.set(key, { ...line, family, width: 0, height: 0 });
      return { label, line, strip: strips.get(key)! };
    });
  });
  paintAtlas(pen, [...strips.values()]);

  const [positions, uvs, colors]: [number[], number[], number[]] = [[], [], []];
  for (const { label, line, strip } of quads) {
    const color = channelsOf(label.settings.textColor);
    for (const corner of QUAD) {
      const [across, down] = [corner & 1, corner >> 1];
      const x = line.x + line.em * (across * (line.widthEms + 2 * PADDING_EMS) - PADDING_EMS);
      const y = line.y + line.em * (down * (LINE_HEIGHT_EMS + 2 * PADDING_EMS) - PADDING_EMS);
      positions.push(...pointOn(label, x, y));
      uvs.push(
        (strip.x + across * strip.width) / ATLAS_PIXELS,
        1 - (strip.y + down * strip.height) / pen.canvas.height,
      );
      colors.push(...color);
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
  const alphaMap = new CanvasTexture(pen.canvas);
  alphaMap.anisotropy = 8;
  const material = new MeshBasicMaterial({
    alphaMap,
    vertexColors: true,
    ...SEE_THROUGH,
    polygonOffset: true,
    polygonOffsetUnits: -2,
  });
  return new Mesh(geometry, material);
}
