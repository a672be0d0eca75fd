import type { Sample } from './sample';
import { decodeWav, fourCharacters } from './wav';

interface Decoder {
  ready: Promise<void>;
  decodeFile(bytes: Uint8Array): Promise<{ channelData: Float32Array[]; sampleRate: number }>;
  free(): void;
}

async function decodeWith(decoder: Decoder, bytes: Uint8Array): Promise<Sample> {
  await decoder.ready;
  try {
    const { channelData, sampleRate } = await decoder.decodeFile(bytes);
    return { channels: channelData, sampleRate };
  } finally {
    decoder.free();
  }
}

// Not decodeAudioData: it resamples and drops frames, which moves offsets and loops, and Node has none.
const DECODERS: Record<string, (bytes: Uint8Array) => Sample | Promise<Sample>> = {
  RIFF: decodeWav,
  OggS: async (bytes) => decodeWith(new (await import('@wasm-audio-decoders/ogg-vorbis')).OggVorbisDecoder(), bytes),
  fLaC: async (bytes) => decodeWith(new (await import('@wasm-audio-decoders/flac')).FLACDecoder(), bytes),
};

/** Decodes a file by its content, whatever its name says. */
export async function decodeSample(bytes: Uint8Array): Promise<Sample> {
  const decode = DECODERS[fourCharacters(bytes, 0)];
  if (!decode) throw new Error('it is not a WAV, Ogg Vorbis or FLAC file');
  const sample = await decode(bytes);
  if (!sample.channels[0]?.length || !(sample.sampleRate > 0)) throw new Error('it holds no audio');
  if (sample.channels.length > 2) throw new Error(`it has ${sample.channels.length} channels; use mono or stereo`);
  return sample;
}
