import sharp from 'sharp';
import { messageOf, Refusal } from '@/platform/refusal';
import { MOST_PICTURE_MEGAPIXELS } from './limits';
import type { Prepared } from './prepare';

const ENCODINGS = { png: {}, jpeg: { quality: 92 }, webp: { quality: 92, effort: 2 }, gif: { effort: 1 } };

/** Writes the pixels anew, upright, so that nothing else goes on: no EXIF, no XMP, no text and no trailing bytes. */
export async function cleanPicture({ name, content, mediaType }: Prepared) {
  const format = mediaType.slice('image/'.length) as keyof typeof ENCODINGS;
  const animated = format === 'gif' || format === 'webp';
  try {
    const { data, info } = await sharp(content, {
      animated,
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: MOST_PICTURE_MEGAPIXELS * 1e6,
    })
      .toFormat(format, ENCODINGS[format])
      .timeout({ seconds: 60 })
      .toBuffer({ resolveWithObject: true });
    return { content: data, width: info.width, height: info.pageHeight ?? info.height };
  } catch (error) {
    if (/pixel limit|timeout/.test(messageOf(error))) {
      throw new Refusal('tooLarge', `${name} is too large: the limit is ${MOST_PICTURE_MEGAPIXELS} megapixels.`);
    }
    throw new Refusal('invalid', `${name} is a damaged picture. Save it again as PNG or JPEG.`);
  }
}
