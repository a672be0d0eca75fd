import { positions } from '@/audio/sfz/opcode-row';
import { FADE_CURVE, FILTER_FIELD, PHASE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';

/** A note's random numbers, each from 0 up to 1. */
export const DRAW = positions(['layer', 'unipolar', 'bipolar', 'level', 'pitch', 'pan', 'cutoff', 'offset', 'delay']);

/** What starts voices. A part fills in one of these again and again, and each voice keeps a copy. */
export class Note {
  /** Counts the events that start voices. The voices of one event never cut each other. */
  serial = 0;
  source = 0;
  key = 0;
  velocity = 0;
  /** Semitones from the note before. */
  keyDelta = 0;
  /** 0 and 1 by turns. */
  alternate = 0;
  /** How long the key was down, for a release sample. */
  heldSeconds = 0;
  /** Not copied: each voice draws its own. */
  readonly draws = new Float64Array(Object.keys(DRAW).length);

  copy(other: Note): void {
    this.serial = other.serial;
    this.source = other.source;
    this.key = other.key;
    this.velocity = other.velocity;
    this.keyDelta = other.keyDelta;
    this.alternate = other.alternate;
    this.heldSeconds = other.heldSeconds;
  }
}

// Math.exp(x * DECIBEL) is a gain and Math.exp(x * CENT) a ratio. They are constants rather than functions, since a
// fraction that is passed to a function, or returned by one, is put on the heap unless the call is inlined. For the
// same reason the engine's functions take slots and whole numbers, and leave their results in fields and arrays.
export const DECIBEL = Math.LN10 / 20;
export const CENT = Math.LN2 / 1200;

/** Folds the key, the velocity and the random amounts into `amplitude`, `tune`, `pan` and the cutoffs. */
export function applyNote(note: Note, region: Region, values: Float64Array): void {
  const { key, velocity, draws } = note;
  applyLevel(note, region, values);
  values[SLOT.tune]! +=
    (key - values[SLOT.pitch_keycenter]!) * values[SLOT.pitch_keytrack]! +
    (velocity / 127) * values[SLOT.pitch_veltrack]! +
    (2 * draws[DRAW.pitch]! - 1) * values[SLOT.pitch_random]! +
    100 * values[SLOT.transpose]! +
    values[SLOT.group_tune]! +
    values[SLOT.master_tune]! +
    values[SLOT.global_tune]!;
  values[SLOT.pan]! +=
    (key - values[SLOT.pan_keycenter]!) * values[SLOT.pan_keytrack]! +
    (velocity / 127) * values[SLOT.pan_veltrack]! +
    (2 * draws[DRAW.pan]! - 1) * values[SLOT.pan_random]!;
  if (values[SLOT.cutoff] !== UNSET) applyCutoff(note, values, SLOT.cutoff);
  if (values[SLOT.cutoff2] !== UNSET) applyCutoff(note, values, SLOT.cutoff2);
}

function applyLevel({ key, velocity, heldSeconds, draws }: Note, region: Region, values: Float64Array): void {
  const decibels =
    values[SLOT.volume]! +
    values[SLOT.group_volume]! +
    values[SLOT.master_volume]! +
    values[SLOT.global_volume]! +
    values[SLOT.amp_random]! * draws[DRAW.level]! +
    values[SLOT.amp_keytrack]! * (key - values[SLOT.amp_keycenter]!) -
    values[SLOT.rt_decay]! * heldSeconds;
  const response = region.velocityCurve ? region.velocityCurve[velocity]! : (velocity * velocity) / (127 * 127);
  const tracking = values[SLOT.amp_veltrack]! / 100;
  const byVelocity = tracking >= 0 ? 1 - tracking + tracking * response : 1 + tracking * response;
  const byHeaders =
    (values[SLOT.group_amplitude]! * values[SLOT.master_amplitude]! * values[SLOT.global_amplitude]!) / 1e6;
  applyCrossfade(values, SLOT.xfin_lovel, velocity);
  applyCrossfade(values, SLOT.xfin_lokey, key);
  const percent = values[SLOT.amplitude]! * Math.exp(Math.min(decibels, 80) * DECIBEL) * byVelocity * byHeaders;
  values[SLOT.amplitude] = values[SLOT.phase] === PHASE.invert ? -percent : percent;
}

/** From `slot` on lie the two ends of the fade in, the two of the fade out, and the curve. */
function applyCrossfade(values: Float64Array, slot: number, at: number): void {
  const inLow = values[slot]!;
  const inHigh = values[slot + 1]!;
  const outLow = values[slot + 2]!;
  const outHigh = values[slot + 3]!;
  const fadeIn = at >= inHigh ? 1 : Math.max(0, (at - inLow) / Math.max(1, inHigh - inLow));
  const fadeOut = at <= outLow ? 1 : Math.max(0, (outHigh - at) / Math.max(1, outHigh - outLow));
  const share = Math.min(1, fadeIn) * Math.min(1, fadeOut);
  values[SLOT.amplitude]! *= values[slot + 4] === FADE_CURVE.gain ? share : Math.sqrt(share);
}

function applyCutoff({ key, velocity, draws }: Note, values: Float64Array, slot: number): void {
  const cents =
    (key - values[slot + FILTER_FIELD.keycenter]!) * values[slot + FILTER_FIELD.keytrack]! +
    (velocity / 127) * values[slot + FILTER_FIELD.veltrack]! +
    draws[DRAW.cutoff]! * values[slot + FILTER_FIELD.random]!;
  values[slot]! *= Math.exp(cents * CENT);
}
