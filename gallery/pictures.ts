import sharp, { type Sharp } from 'sharp';
import type { Picture } from '@/circuit/view/picture';
import { PICTURE_SIZE } from './vocabulary';

const BACKDROP = '#dfe1e4';
const CLEAR = '#0000';
const MARGIN_PIXELS = 32;
const LARGEST_THUMBNAIL_PIXELS = 4096 * 4096;
/** The game's small thumbnail has 128, and would be a blur beside our own drawing. */
const NARROWEST_THUMBNAIL_PIXELS = 400;
const SVG_DOTS_AN_INCH = 72;
const TIME_LIMIT = { seconds: 20 };

export interface Pictures {
  /** A PNG for link previews. */
  picture: Uint8Array;
  /** A WebP of half that size with a clear background, for lists. */
  thumbnail: Uint8Array;
}

/** `image` is RGBA of the picture's size. Only its pixels go on, so nothing else of an uploaded image is served. */
async function encode(image: Sharp): Promise<Pictures> {
  const pixels = await image.timeout(TIME_LIMIT).raw().toBuffer();
  const open = () => sharp(pixels, { raw: { ...PICTURE_SIZE, channels: 4 } });
  const [picture, thumbnail] = await Promise.all([
    open().flatten({ background: BACKDROP }).png().toBuffer(),
    open()
      .resize(PICTURE_SIZE.width / 2)
      .webp({ quality: 85, effort: 2 })
      .toBuffer(),
  ]);
  return { picture, thumbnail };
}

/** From the game's own thumbnail. Undefined for a small one; rejects one that is damaged or has too many pixels. */
export async function picturesOfThumbnail(bytes: Uint8Array): Promise<Pictures | undefined> {
  const image = sharp(bytes, { limitInputPixels: LARGEST_THUMBNAIL_PIXELS });
  const { format, width: givenWidth } = await image.metadata();
  if (format !== 'png' && format !== 'jpeg') throw new Error(`A thumbnail cannot be ${format}.`);
  if (givenWidth < NARROWEST_THUMBNAIL_PIXELS) return undefined;
  const [width, height] = [PICTURE_SIZE.width - 2 * MARGIN_PIXELS, PICTURE_SIZE.height - 2 * MARGIN_PIXELS];
  const margin = { top: MARGIN_PIXELS, bottom: MARGIN_PIXELS, left: MARGIN_PIXELS, right: MARGIN_PIXELS };
  return encode(
    image
      .toColourspace('srgb')
      .ensureAlpha()
      .trim({ background: CLEAR })
      .resize(width, height, { fit: 'contain', background: CLEAR })
      .extend({ ...margin, background: CLEAR }),
  );
}

export function picturesOfDrawing({ pixels, width, height, lettering }: Picture): Promise<Pictures> {
  const density = (SVG_DOTS_AN_INCH * PICTURE_SIZE.width) / width;
  return encode(
    sharp(pixels, { raw: { width, height, channels: 4 } })
      .resize({ ...PICTURE_SIZE, kernel: 'linear' })
      .composite([{ input: Buffer.from(lettering), density }]),
  );
}
