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
