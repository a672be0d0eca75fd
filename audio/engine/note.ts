import { clamp, FADE_CURVE, SLOT } from '@/audio/sfz/opcodes';
import type { Region } from '@/audio/sfz/region';

/** What starts voices. A part fills in one of these again and again, and each voice keeps a copy. */
export class Note {
  /** Counts the events that start voices. The voices of one event never cut each other. */
  serial = 0;
  source = 0;
  key = 0;
  velocity = 0;
  /** How long the key was down, for a release sample. */
  heldSeconds = 0;

  copy(other: Note): void {
    this.serial = other.serial;
    this.source = other.source;
    this.key = other.key;
    this.velocity = other.velocity;
    this.heldSeconds = other.heldSeconds;
  }
}

// Math.exp(x * DECIBEL) is a gain and Math.exp(x * CENT) a ratio. They are constants rather than functions, since a
// fraction that is passed to a function, or returned by one, is put on the heap unless the call is inlined.
export const DECIBEL = Math.LN10 / 20;
export const CENT = Math.LN2 / 1200;

/** The level of a note, before its envelope and pan. */
export function noteGain({ key, velocity, heldSeconds }: Note, region: Region, values: Float64Array): number {
  const decibels =
    values[SLOT.volume]! +
    values[SLOT.group_volume]! +
    values[SLOT.master_volume]! +
    values[SLOT.global_volume]! +
    values[SLOT.amp_keytrack]! * (key - values[SLOT.amp_keycenter]!) -
    values[SLOT.rt_decay]! * heldSeconds;
  const response = region.velocityCurve ? region.velocityCurve[velocity]! : (velocity / 127) ** 2;
  const tracking = values[SLOT.amp_veltrack]! / 100;
  const byVelocity = tracking >= 0 ? 1 - tracking + tracking * response : 1 + tracking * response;

  const inLow = values[SLOT.xfin_lovel]!;
  const inHigh = values[SLOT.xfin_hivel]!;
  const outLow = values[SLOT.xfout_lovel]!;
  const outHigh = values[SLOT.xfout_hivel]!;
  const fadeIn = velocity >= inHigh ? 1 : clamp((velocity - inLow) / Math.max(1, inHigh - inLow), 0, 1);
  const fadeOut = velocity <= outLow ? 1 : clamp((outHigh - velocity) / Math.max(1, outHigh - outLow), 0, 1);
  const crossfade = values[SLOT.xf_velcurve] === FADE_CURVE.gain ? fadeIn * fadeOut : Math.sqrt(fadeIn * fadeOut);
  // Capped, so that no sum of opcodes can overflow the mix.
  return Math.min(
    1e4,
    Math.exp(Math.min(decibels, 80) * DECIBEL) * (values[SLOT.amplitude]! / 100) * byVelocity * crossfade,
  );
}

/** How far a note is from its sample's own pitch. */
export function noteCents({ key, velocity }: Note, values: Float64Array): number {
  return (
    (key - values[SLOT.pitch_keycenter]!) * values[SLOT.pitch_keytrack]! +
    (velocity / 127) * values[SLOT.pitch_veltrack]! +
    100 * values[SLOT.transpose]! +
    values[SLOT.tune]!
  );
}

/** How far a note's filter is from `cutoff`. */
export function noteCutoffCents({ key, velocity }: Note, values: Float64Array): number {
  return (
    (key - values[SLOT.fil_keycenter]!) * values[SLOT.fil_keytrack]! + (velocity / 127) * values[SLOT.fil_veltrack]!
  );
}
