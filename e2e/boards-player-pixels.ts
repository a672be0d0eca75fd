import type { Page } from '@playwright/test';
import sharp from 'sharp';

type ColorTest = (red: number, green: number, blue: number) => boolean;

export const RED: ColorTest = (red, green, blue) => red > 130 && green < 70 && blue < 70;
export const GREEN: ColorTest = (red, green, blue) => RED(green, red, blue);
export const BLUE: ColorTest = (red, green, blue) => RED(blue, red, green);

export const near =
  (color: number, tolerance = 12): ColorTest =>
  (...channels) =>
    channels.every((value, index) => Math.abs(value - ((color >> (16 - 8 * index)) & 255)) <= tolerance);

const FOCUS_RING_PIXELS = 4;

/** The finished picture, as rows of red, green and blue, without the edge where the focus shows. */
export async function readPicture(page: Page) {
  const png = await page.locator('canvas:not([aria-busy])').screenshot();
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return Array.from({ length: info.height - 2 * FOCUS_RING_PIXELS }, (_, y) =>
    Array.from({ length: info.width - 2 * FOCUS_RING_PIXELS }, (_, x) => {
      const at = 3 * ((y + FOCUS_RING_PIXELS) * info.width + x + FOCUS_RING_PIXELS);
      return [data[at], data[at + 1], data[at + 2]] as const;
    }),
  );
}

/** Where the pixels of one colour are in the picture: how many, and their middle. */
export async function findColor(page: Page, isWanted: ColorTest) {
  const found = (await readPicture(page)).flatMap((row, y) =>
    row.flatMap((pixel, x) => (isWanted(...pixel) ? { x, y } : [])),
  );
  const mean = (axis: 'x' | 'y') => found.reduce((sum, at) => sum + at[axis], 0) / found.length + FOCUS_RING_PIXELS;
  return { pixels: found.length, x: mean('x'), y: mean('y') };
}

export const loseContext = (page: Page) =>
  page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
