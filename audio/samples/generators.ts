import { Random } from '@/audio/random';
import { SLOT } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';
import type { Sample } from './sample';

const frequencyOf = (key: number) => 440 * 2 ** ((key - 69) / 12);
const HIGHEST_HARMONIC_HERTZ = 20_000;
const MAX_HARMONICS = 256;

const triangle = (harmonic: number) => (8 / Math.PI ** 2) * (Math.sin((harmonic * Math.PI) / 2) / harmonic ** 2);

/** Each wave as the strength of its harmonics. */
const WAVES: Record<string, (harmonic: number) => number> = {
  '*sine': (harmonic) => (harmonic === 1 ? 1 : 0),
  '*square': (harmonic) => (harmonic % 2) * (4 / Math.PI / harmonic),
  '*saw': (harmonic) => (harmonic % 2 ? 2 : -2) / Math.PI / harmonic,
  '*triangle': triangle,
  '*tri': triangle,
};

const looped = (values: Float32Array, sampleRate: number): Sample => ({
  channels: [values],
  sampleRate,
  loop: { start: 0, end: values.length - 1 },
  endless: true,
});

/** A wave at middle C, with only the harmonics that stay audible when it is played up to `highestKey`. */
function wave(strength: (harmonic: number) => number, highestKey: number): Sample {
  const harmonics = Math.min(MAX_HARMONICS, Math.max(1, Math.floor(HIGHEST_HARMONIC_HERTZ / frequencyOf(highestKey))));
  const cycleFrames = Math.max(64, 8 * harmonics);
  const cycle = new Float32Array(cycleFrames);
  for (let harmonic = 1; harmonic <= harmonics; harmonic++) {
    const amplitude = strength(harmonic);
    for (let frame = 0; frame < cycleFrames; frame++) {
      cycle[frame]! += amplitude * Math.sin((2 * Math.PI * harmonic * frame) / cycleFrames);
    }
  }
  // Several cycles, since a voice is slower where it crosses the loop's end.
  const frames = cycleFrames * Math.ceil(8192 / cycleFrames);
  const values = Float32Array.from({ length: frames }, (_, frame) => cycle[frame % cycleFrames]!);
  return looped(values, cycleFrames * frequencyOf(60));
}

/** Splits a region that plays a wave into one for each octave, so that high notes do not alias. */
export function splitWaveByOctave(region: Region): Region[] {
  if (!region.sample || !Object.hasOwn(WAVES, region.sample)) return [region];
  const octaves: Region[] = [];
  const shift = 60 - region.values[SLOT.pitch_keycenter]! + region.values[SLOT.transpose]!;
  for (let low = region.values[SLOT.lokey]!; low <= region.values[SLOT.hikey]!; low += 12) {
    const values = region.values.slice();
    const high = Math.min(low + 11, values[SLOT.hikey]!);
    values[SLOT.lokey] = low;
    values[SLOT.hikey] = high;
    octaves.push({ ...region, values, sample: `${region.sample}:${Math.round(high + shift)}` });
  }
  return octaves;
}

/** The sample behind `*silence`, `*noise`, or a wave as named by `splitWaveByOctave`. */
export function generateSample(name: string): Sample {
  if (name === '*silence') return { ...looped(new Float32Array(4096), 48_000), endless: false };
  if (name === '*noise') {
    const random = new Random();
    const values = Float32Array.from({ length: 96_000 }, () => 2 * random.next() - 1);
    return looped(values, 48_000);
  }
  const [shape, highestKey] = name.split(':');
  const strength = WAVES[shape!];
  if (!strength) throw new Error('there is no such generator');
  return wave(strength, Number(highestKey) || 60);
}
