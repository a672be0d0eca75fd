import type { Label } from './labels';

/** One line of a label. `x` and `y` are its top left corner on the label; those and `em` are in tiles. */
export interface TextLine {
  text: string;
  x: number;
  y: number;
  em: number;
  widthEms: number;
}

export const LINE_HEIGHT_EMS = 1.25;
const MARGIN = 0.06;
const SHRINK = 0.9;
const SMALLEST_EM = 0.02;

type Measure = (text: string) => number;

function wrap(paragraph: string, maxEms: number, widthEms: Measure): string[] {
  const lines = [''];
  let usedEms = 0;
  for (const word of paragraph.split(/(?<= )(?! )/)) {
    if (usedEms > 0 && usedEms + widthEms(word.trimEnd()) > maxEms) {
      lines.push('');
      usedEms = 0;
    }
    lines[lines.length - 1] += word;
    usedEms += widthEms(word);
  }
  return lines.map((line) => line.trimEnd());
}

/** Wraps a label's text at spaces, at the largest size that fits, as the game does. */
export function layOutText({ width, height, settings }: Label, widthEms: Measure): TextLine[] {
  const paragraphs = settings.text.trimEnd().split(/\r\n|[\n\r\v]/);
  const [roomX, roomY] = [width - 2 * MARGIN, height - 2 * MARGIN];
  const share = (align: number) => (align === 0 ? 0 : align === 2 ? 1 : 0.5);
  const largestEm = Math.min(settings.maxFontSize, roomY / LINE_HEIGHT_EMS / paragraphs.length);
  for (let em = Math.max(SMALLEST_EM, largestEm); em >= SMALLEST_EM; em *= SHRINK) {
    const lines = paragraphs.flatMap((paragraph) => wrap(paragraph, roomX / em, widthEms));
    const spareY = roomY - lines.length * LINE_HEIGHT_EMS * em;
    if (spareY < -1e-6 || lines.some((line) => widthEms(line) * em > roomX)) continue;
    return lines
      .map((text, row) => ({
        text,
        em,
        widthEms: widthEms(text),
        x: MARGIN + (roomX - widthEms(text) * em) * share(settings.alignX),
        y: MARGIN + spareY * share(settings.alignZ) + row * LINE_HEIGHT_EMS * em,
      }))
      .filter(({ text }) => text !== '');
  }
  return [];
}
