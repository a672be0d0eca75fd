import { CONTROLLER, CONTROLLER_COUNT } from '@/audio/sfz/controller-numbers';
import type { Curve } from '@/audio/sfz/curves';
import { FADE_CURVE, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { type ControllerRange, type Instrument, MAX_CONTROLLER_USES, type Region } from '@/audio/sfz/region';
import { CENT, DRAW, type Note } from './note';

const DEFAULT_VOLUME = 100 / 127;
const CENTRE = 64 / 127;
const BEND = MAX_CONTROLLER_USES;

/** One voice's view of the controllers that reach it slowly, by `X_smoothccN` or `bend_smooth`. */
export class Smoothing {
  /** By the index of the region's modulation, and then the pitch bend. */
  readonly positions = new Float64Array(MAX_CONTROLLER_USES + 1);
  /** The time that the next `apply` covers. It is infinite for a new voice, which starts where the controllers are. */
  milliseconds = 0;
  isMoving = false;

  /** Moves towards the controller. The lag is the time in which 99% of a change is made. */
  follow(index: number, targets: Float64Array, controller: number, lag: { smoothMilliseconds: number }): void {
    const target = targets[controller]!;
    const left = (this.positions[index]! - target) * Math.exp((-4.6 * this.milliseconds) / lag.smoothMilliseconds);
    const hasArrived = !(Math.abs(left) > 1e-4);
    this.positions[index] = hasArrived ? target : target + left;
    this.isMoving ||= !hasArrived;
  }
}

/** One part's controllers and what they do to a region. */
export class Controllers {
  /** From 0 to 1, but for the extended ones that have a sign or count semitones or beats. */
  readonly positions = new Float64Array(CONTROLLER_COUNT);
  readonly keyPressures = new Float64Array(128);
  /** Volume, pan, expression and the channel modes have their usual effect unless the instrument uses their numbers. */
  private readonly claimed = new Uint8Array(CONTROLLER_COUNT);
  private readonly curves: (Curve | undefined)[];
  private readonly bendLag = { smoothMilliseconds: 0.5 };

  constructor({ regions, curves, controllers }: Instrument) {
    this.curves = curves;
    for (const { modulations, fadesIn, fadesOut, controllerRanges, triggers } of regions) {
      // Choosing regions by the volume leaves it the volume, but a switch must not also end the notes.
      const switches = [...controllerRanges, ...triggers].filter((use) => use.controller >= CONTROLLER.allSoundOff);
      for (const use of [...modulations, ...fadesIn, ...fadesOut, ...switches]) this.claimed[use.controller] = 1;
    }
    this.positions[CONTROLLER.volume] = DEFAULT_VOLUME;
    this.positions[CONTROLLER.pan] = CENTRE;
    this.positions[CONTROLLER.expression] = 1;
    this.positions[CONTROLLER.tempo] = 120;
    this.positions[CONTROLLER.channel] = 1 / 127;
    for (const [controller, position] of controllers) this.positions[controller] = position;
  }

  isClaimed(controller: number): boolean {
    return this.claimed[controller] === 1;
  }

  /** Whether a pedal is down. From `slot` on lie its switch, its controller and its threshold. */
  isPedalDown(values: Float64Array, slot: number): boolean {
    return values[slot] !== 0 && this.positions[values[slot + 1]! | 0]! * 127 + 1e-6 >= values[slot + 2]!;
  }

  /** Sets the controllers that belong to a note, so that each voice keeps those of its own. */
  focusOn({ key, velocity, keyDelta, alternate, draws }: Note): void {
    const { positions } = this;
    positions[CONTROLLER.velocity] = positions[CONTROLLER.velocityTracking] = velocity / 127;
    positions[CONTROLLER.key] = key / 127;
    positions[CONTROLLER.keyPressure] = this.keyPressures[key]!;
    positions[CONTROLLER.unipolarRandom] = draws[DRAW.unipolar]!;
    positions[CONTROLLER.bipolarRandom] = 2 * draws[DRAW.bipolar]! - 1;
    positions[CONTROLLER.alternate] = alternate;
    positions[CONTROLLER.keyDelta] = keyDelta;
    positions[CONTROLLER.keyDistance] = Math.abs(keyDelta);
  }

  isWithin({ controller, low, high, isFine }: ControllerRange): boolean {
    const exact = this.positions[controller]! * 127;
    const value = isFine ? exact : Math.round(exact);
    return low <= value && value <= high;
  }

  allow({ controllerRanges }: Region): boolean {
    for (let index = 0; index < controllerRanges.length; index++) {
      if (!this.isWithin(controllerRanges[index]!)) return false;
    }
    return true;
  }

  /** Writes the region's opcodes, as the controllers and the pitch bend now have them, into `values`. */
  apply(region: Region, values: Float64Array, smoothing: Smoothing): void {
    const { positions, claimed } = this;
    values.set(region.values);
    smoothing.isMoving = false;
    if (region.modulations.length > 0) this.modulate(region, values, smoothing);
    if (region.fadesIn.length > 0) this.crossfade(region.fadesIn, true, values);
    if (region.fadesOut.length > 0) this.crossfade(region.fadesOut, false, values);
    const volume = claimed[CONTROLLER.volume] ? 1 : positions[CONTROLLER.volume]! / DEFAULT_VOLUME;
    const level = claimed[CONTROLLER.expression] ? volume : volume * positions[CONTROLLER.expression]!;
    values[SLOT.amplitude]! *= level * level;
    if (!claimed[CONTROLLER.pan]) values[SLOT.pan]! += (positions[CONTROLLER.pan]! - CENTRE) * 200;

    let bend = positions[CONTROLLER.bend]!;
    if (values[SLOT.bend_smooth]! > 0) {
      this.bendLag.smoothMilliseconds = values[SLOT.bend_smooth]!;
      smoothing.follow(BEND, positions, CONTROLLER.bend, this.bendLag);
      bend = smoothing.positions[BEND]!;
    }
    const cents = Math.abs(bend) * values[bend > 0 ? SLOT.bend_up : SLOT.bend_down]!;
    const step = values[SLOT.bend_step]!;
    values[SLOT.tune]! += step > 1 ? step * Math.trunc(cents / step) : cents;
  }

  private modulate({ values: written, modulations }: Region, values: Float64Array, smoothing: Smoothing): void {
    for (let index = 0; index < modulations.length; index++) {
      const modulation = modulations[index]!;
      const { slot, controller, depth, step, scale } = modulation;
      let position = this.positions[controller]!;
      if (modulation.smoothMilliseconds > 0) {
        smoothing.follow(index, this.positions, controller, modulation);
        position = smoothing.positions[index]!;
      }
      const curve = this.curves[modulation.curve];
      if (curve && position >= 0 && position <= 1) {
        const below = Math.min(126, Math.floor(position * 127)) | 0;
        position = curve[below]! + (curve[below + 1]! - curve[below]!) * (position * 127 - below);
      }
      const amount = step > 0 ? step * Math.trunc((depth * position) / step + 1e-6) : depth * position;
      if (scale !== 0) values[slot]! *= amount * scale;
      // A controller moves a cutoff in cents.
      else if (slot === SLOT.cutoff || slot === SLOT.cutoff2) values[slot]! *= Math.exp(amount * CENT);
      else values[slot]! += amount;
    }
    for (let index = 0; index < modulations.length; index++) {
      const { slot, min, max } = modulations[index]!;
      // Written so that a product which has overflowed into NaN also ends up in range.
      const limited = values[slot]! > min ? Math.min(max, values[slot]!) : min;
      values[slot] = written[slot] === UNSET ? written[slot]! : limited;
    }
  }

  private crossfade(fades: readonly ControllerRange[], isIn: boolean, values: Float64Array): void {
    for (let index = 0; index < fades.length; index++) {
      const { controller, low, high } = fades[index]!;
      const at = this.positions[controller]! * 127;
      const isFull = isIn ? at >= high : at <= low;
      const share = isFull ? 1 : Math.min(1, Math.max(0, (isIn ? at - low : high - at) / Math.max(1e-6, high - low)));
      values[SLOT.amplitude]! *= values[SLOT.xf_cccurve] === FADE_CURVE.gain ? share : Math.sqrt(share);
    }
  }
}
