import type { Sample } from './sample';

const INTEGER = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const STREAMED_SIZE = 0x7f00_0000;
const HEADER_SLACK = 128;
const CUT_SHORT = 'the WAV file is cut short';

type Reader = (data: DataView, at: number) => number;

const READERS: Record<string, Reader> = {
  [`${INTEGER}/1`]: (data, at) => (data.getUint8(at) - 128) / 2 ** 7,
  [`${INTEGER}/2`]: (data, at) => data.getInt16(at, true) / 2 ** 15,
  [`${INTEGER}/3`]: (data, at) => ((data.getInt8(at + 2) << 16) | data.getUint16(at, true)) / 2 ** 23,
  [`${INTEGER}/4`]: (data, at) => data.getInt32(at, true) / 2 ** 31,
  [`${FLOAT}/4`]: (data, at) => finite(data.getFloat32(at, true)),
  [`${FLOAT}/8`]: (data, at) => finite(Math.fround(data.getFloat64(at, true))),
};

// One NaN in a sample would silence the whole audio graph.
const finite = (value: number) => (Number.isFinite(value) ? value : 0);

export const fourCharacters = (bytes: Uint8Array, at: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + 4));

function readChunks(bytes: Uint8Array): Map<string, DataView> {
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<string, DataView>();
  for (let at = 12; at + 8 <= bytes.length; ) {
    const declared = file.getUint32(at + 4, true);
    const size = Math.min(declared, bytes.length - at - 8);
    const name = fourCharacters(bytes, at);
    // Recorders that stream leave a huge size, and some editors miscount by the length of a header.
    if (name === 'data' && declared < STREAMED_SIZE && declared - size > HEADER_SLACK) throw new Error(CUT_SHORT);
    if (!chunks.has(name)) chunks.set(name, new DataView(bytes.buffer, bytes.byteOffset + at + 8, size));
    at += 8 + size + (size % 2);
  }
  return chunks;
}

export function decodeWav(bytes: Uint8Array): Sample {
  const chunks = readChunks(bytes);
  const format = chunks.get('fmt ');
  const data = chunks.get('data');
  if (!format || format.byteLength < 16 || !data) throw new Error(CUT_SHORT);
  const tag = format.getUint16(0, true);
  const encoding = tag === EXTENSIBLE && format.byteLength >= 26 ? format.getUint16(24, true) : tag;
  const channelCount = format.getUint16(2, true);
  const valueBytes = Math.ceil(format.getUint16(14, true) / 8);
  const read = READERS[`${encoding}/${valueBytes}`];
  if (!read) throw new Error('the WAV file is compressed; save it as PCM or float');

  const frameBytes = channelCount * valueBytes;
  const channels = Array.from({ length: channelCount }, (_, channel) => {
    const values = new Float32Array(Math.floor(data.byteLength / frameBytes));
    for (let frame = 0; frame < values.length; frame++) {
      values[frame] = read(data, frame * frameBytes + channel * valueBytes);
    }
    return values;
  });
  return { channels, sampleRate: format.getUint32(4, true), loop: firstLoop(chunks.get('smpl')) };
}

function firstLoop(sampler: DataView | undefined): Sample['loop'] {
  if (!sampler || sampler.byteLength < 52 || sampler.getUint32(28, true) === 0) return undefined;
  return { start: sampler.getUint32(44, true), end: sampler.getUint32(48, true) };
}

/** A 32-bit float WAV file. */
export function encodeWav({ channels, sampleRate }: Sample): Uint8Array<ArrayBuffer> {
  const frames = channels[0]!.length;
  const frameBytes = 4 * channels.length;
  const headerBytes = 58;
  const bytes = new Uint8Array(headerBytes + frames * frameBytes);
  const file = new DataView(bytes.buffer);
  const chunk = (at: number, name: string, size: number) => {
    bytes.set(new TextEncoder().encode(name), at);
    file.setUint32(at + name.length, size, true);
  };
  chunk(0, 'RIFF', bytes.length - 8);
  chunk(8, 'WAVEfmt ', 18);
  file.setUint16(20, FLOAT, true);
  file.setUint16(22, channels.length, true);
  file.setUint32(24, sampleRate, true);
  file.setUint32(28, sampleRate * frameBytes, true);
  file.setUint16(32, frameBytes, true);
  file.setUint16(34, 32, true);
  chunk(38, 'fact', 4);
  file.setUint32(46, frames, true);
  chunk(50, 'data', frames * frameBytes);
  channels.forEach((values, channel) => {
    for (let frame = 0; frame < frames; frame++) {
      file.setFloat32(headerBytes + frame * frameBytes + channel * 4, values[frame]!, true);
    }
  });
  return bytes;
}
