import { type Curve, readCurve } from '@/audio/sfz/curves';
import { clamp, OPCODE_ROWS, SLOT, UNSET } from '@/audio/sfz/opcodes';
import { CONTROLLER_COUNT, type Instrument, type Region } from '@/audio/sfz/region';
import { CENT } from './note';

const VOLUME = 7;
const PAN = 10;
const EXPRESSION = 11;
export const SUSTAIN_PEDAL = 64;
const DEFAULT_VOLUME = 100 / 127;
const CENTRE = 64 / 127;

/** One part's controllers, each from 0 to 1, and what they do to a region. */
export class Controllers {
  /** From -1 to 1. */
  bend = 0;
  private readonly positions = new Float64Array(CONTROLLER_COUNT);
  private readonly curves: (Curve | undefined)[];
  /** Volume, pan and expression have their usual effect unless the instrument gives them one of its own. */
  private readonly claimed: Set<number>;

  constructor({ regions, curves, controllers }: Instrument) {
    this.curves = curves;
    this.claimed = new Set(regions.flatMap(({ modulations }) => modulations.map(({ controller }) => controller)));
    this.positions[VOLUME] = DEFAULT_VOLUME;
    this.positions[PAN] = CENTRE;
    this.positions[EXPRESSION] = 1;
    for (const [controller, position] of controllers) this.positions[controller] = position;
  }

  get isPedalDown(): boolean {
    return this.positions[SUSTAIN_PEDAL]! >= CENTRE;
  }

  set(controller: number, value: number): void {
    this.positions[controller] = clamp(value / 127, 0, 1);
  }

  allow({ controllerRanges }: Region): boolean {
    for (let index = 0; index < controllerRanges.length; index++) {
      const { controller, low, high } = controllerRanges[index]!;
      const value = Math.round(this.positions[controller]! * 127);
      if (value < low || value > high) return false;
    }
    return true;
  }

  /** Writes the region's opcodes, as the controllers now have them, into `values`. */
  apply({ values: written, modulations }: Region, values: Float64Array): void {
    const { positions, claimed } = this;
    values.set(written);
    for (let index = 0; index < modulations.length; index++) {
      const { slot, controller, depth, curve } = modulations[index]!;
      const amount = depth * readCurve(this.curves[curve] ?? this.curves[0]!, positions[controller]!);
      if (slot === SLOT.amplitude) values[slot]! *= amount / 100;
      // A controller moves the cutoff in cents.
      else if (slot === SLOT.cutoff) values[slot]! *= Math.exp(amount * CENT);
      else values[slot]! += amount;
    }
    for (let index = 0; index < modulations.length; index++) {
      const { slot } = modulations[index]!;
      const { min, max } = OPCODE_ROWS[slot]!;
      values[slot] = written[slot] === UNSET ? UNSET : clamp(values[slot]!, min, max);
    }
    if (!claimed.has(VOLUME)) values[SLOT.amplitude]! *= (positions[VOLUME]! / DEFAULT_VOLUME) ** 2;
    if (!claimed.has(EXPRESSION)) values[SLOT.amplitude]! *= positions[EXPRESSION]! ** 2;
    if (!claimed.has(PAN)) values[SLOT.pan] = clamp(values[SLOT.pan]! + (positions[PAN]! - CENTRE) * 200, -100, 100);
  }
}
