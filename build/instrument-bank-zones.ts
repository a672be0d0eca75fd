import { type BasicSample, type BasicZone, GeneratorLimits, GeneratorTypes } from 'spessasynth_core';
import type { OpcodeName } from '@/audio/sfz/opcodes';

export type Opcodes = Partial<Record<OpcodeName | 'sample', number | string>>;

/** A SoundFont zone with its preset's generators added in. */
export type Zone = BasicZone & { sample: BasicSample };
type Generators = (name: keyof typeof GeneratorTypes) => number;

const seconds = (timecents: number) => (timecents <= -12_000 ? 0 : 2 ** (timecents / 1200));
const hertz = (cents: number) => 8.176 * 2 ** (cents / 1200);

/** A SoundFont's times are for a fall of 100 dB, and ours for 78 dB. */
const VOLUME_FALL = 0.78;
/** Its modulation envelope falls in a straight line; our exponential one covers the same area in this much more time. */
const MODULATION_FALL = 4.5;
/** The E-mu hardware that the bank was voiced on applies only this share of an attenuation. */
const ATTENUATION_SHARE = 0.4;
const OPEN_FILTER_CENTS = 13_500;

/** The opcodes that make an SFZ region sound like the zone. */
export function zoneOpcodes(zone: Zone): Opcodes {
  const get: Generators = (name) => zone.getGenerator(GeneratorTypes[name], GeneratorLimits[GeneratorTypes[name]].def);
  const { keyRange, velRange, sample } = zone;
  const chokeGroup = get('exclusiveClass');
  return {
    lokey: Math.max(0, keyRange.min),
    hikey: keyRange.max,
    lovel: Math.max(1, velRange.min),
    hivel: velRange.max,
    pitch_keycenter: get('overridingRootKey') < 0 ? sample.originalKey : get('overridingRootKey'),
    pitch_keytrack: get('scaleTuning'),
    transpose: get('coarseTune'),
    tune: get('fineTune') + sample.pitchCorrection,
    // A resonant filter lowers the whole sound by half of its peak.
    volume: (-ATTENUATION_SHARE * Math.max(0, get('initialAttenuation')) - Math.max(0, get('initialFilterQ')) / 2) / 10,
    pan: Math.max(-100, Math.min(100, get('pan') / 5)),
    ...(chokeGroup && { group: chokeGroup, off_by: chokeGroup }),
    ...loop(get, sample),
    ...volumeEnvelope(get),
    ...filter(get),
    ...modulationEnvelope(get, 'pitcheg', get('modEnvToPitch')),
    ...lfos(get),
  };
}

function loop(get: Generators, { loopStart, loopEnd }: BasicSample): Opcodes {
  if (get('sampleModes') % 2 === 0) return {};
  return {
    loop_mode: get('sampleModes') === 1 ? 'loop_continuous' : 'loop_sustain',
    loop_start: loopStart + get('startloopAddrsOffset'),
    // A SoundFont names the frame after the loop.
    loop_end: loopEnd + get('endloopAddrsOffset') - 1,
  };
}

function volumeEnvelope(get: Generators): Opcodes {
  return {
    ampeg_delay: seconds(get('delayVolEnv')),
    ampeg_attack: seconds(get('attackVolEnv')),
    ampeg_hold: seconds(get('holdVolEnv')),
    ampeg_decay: VOLUME_FALL * seconds(get('decayVolEnv')),
    ampeg_sustain: 100 * 10 ** (-Math.max(0, get('sustainVolEnv')) / 200),
    ampeg_release: VOLUME_FALL * seconds(get('releaseVolEnv')),
  };
}

function filter(get: Generators): Opcodes {
  const depth = get('modEnvToFilterFc');
  if (get('initialFilterFc') >= OPEN_FILTER_CENTS && depth >= 0) return {};
  return {
    cutoff: hertz(Math.min(OPEN_FILTER_CENTS, get('initialFilterFc'))),
    resonance: Math.max(0, get('initialFilterQ')) / 10,
    ...modulationEnvelope(get, 'fileg', depth),
  };
}

function modulationEnvelope(get: Generators, target: 'fileg' | 'pitcheg', depth: number): Opcodes {
  if (depth === 0) return {};
  return {
    [`${target}_depth`]: depth,
    [`${target}_delay`]: seconds(get('delayModEnv')),
    [`${target}_attack`]: seconds(get('attackModEnv')),
    [`${target}_hold`]: seconds(get('holdModEnv')),
    [`${target}_decay`]: MODULATION_FALL * seconds(get('decayModEnv')),
    [`${target}_sustain`]: Math.max(0, Math.min(100, 100 - get('sustainModEnv') / 10)),
    [`${target}_release`]: MODULATION_FALL * seconds(get('releaseModEnv')),
  };
}

function lfos(get: Generators): Opcodes {
  const lfo = (target: 'amplfo' | 'pitchlfo', source: 'ModLFO' | 'VibLFO', depth: number) =>
    depth && {
      [`${target}_depth`]: depth,
      [`${target}_delay`]: seconds(get(`delay${source}`)),
      [`${target}_freq`]: hertz(get(`freq${source}`)),
    };
  return {
    ...lfo('amplfo', 'ModLFO', get('modLfoToVolume') / 10),
    ...(lfo('pitchlfo', 'VibLFO', get('vibLfoToPitch')) || lfo('pitchlfo', 'ModLFO', get('modLfoToPitch'))),
  };
}
