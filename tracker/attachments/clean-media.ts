import sharp from 'sharp';
import { messageOf, Refusal } from '@/platform/refusal';
import { MOST_PICTURE_MEGAPIXELS } from './limits';

/** What each kind of picture is written as: itself, if every browser shows it. */
export const PICTURE_FORMATS = {
  png: 'png',
  apng: 'png',
  tif: 'png',
  jpg: 'jpeg',
  avif: 'webp',
  webp: 'webp',
  gif: 'gif',
} as const;
const ENCODINGS = { png: {}, jpeg: { quality: 92 }, webp: { quality: 92, effort: 2 }, gif: { effort: 1 } };

/** Writes the pixels anew, upright, so that nothing else goes on: no EXIF, no XMP, no text and no trailing bytes. */
export async function cleanPicture(name: string, bytes: Uint8Array, type: keyof typeof PICTURE_FORMATS) {
  const format = PICTURE_FORMATS[type];
  const animated = type === 'gif' || type === 'webp';
  try {
    const { data, info } = await sharp(bytes, {
      animated,
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: MOST_PICTURE_MEGAPIXELS * 1e6,
    })
      .toFormat(format, ENCODINGS[format])
      .timeout({ seconds: 60 })
      .toBuffer({ resolveWithObject: true });
    const size = { width: info.width, height: info.pageHeight ?? info.height };
    return { content: data, extension: format.replace('jpeg', 'jpg'), mediaType: `image/${format}`, ...size };
  } catch (error) {
    if (/pixel limit|timeout/.test(messageOf(error))) {
      throw new Refusal('tooLarge', `${name} is too large: the limit is ${MOST_PICTURE_MEGAPIXELS} megapixels.`);
    }
    throw new Refusal('invalid', `${name} is a damaged picture. Save it again as PNG or JPEG.`);
  }
}

const BOX_HEADER_BYTES = 8;
const MOST_BOXES = 100_000;

/** A phone writes where it stood into a clip's `udta` and `meta` boxes. They become padding, so no offset moves. */
export function blankClipMetadata(bytes: Uint8Array): Uint8Array {
  const clip = Buffer.from(bytes);
  for (let at = 0, count = 0; at + 2 * BOX_HEADER_BYTES <= clip.length && count < MOST_BOXES; count++) {
    const type = clip.toString('latin1', at + 4, at + BOX_HEADER_BYTES);
    const isWide = clip.readUInt32BE(at) === 1;
    const header = BOX_HEADER_BYTES * (isWide ? 2 : 1);
    const size = isWide ? Number(clip.readBigUInt64BE(at + BOX_HEADER_BYTES)) : clip.readUInt32BE(at);
    if (size < header || at + size > clip.length) break;
    if (type === 'udta' || type === 'meta') clip.fill(0, at + header, at + size).write('free', at + 4, 'latin1');
    at += type === 'moov' || type === 'trak' ? header : size;
  }
  return clip;
}
