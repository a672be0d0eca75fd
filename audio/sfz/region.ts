import type { Curve } from './curves';
import type { Place } from './warnings';

/** MIDI's controllers, and the numbers above them that instruments use for knobs of their own. */
export const CONTROLLER_COUNT = 512;

/** A controller's effect on one opcode: `depth` times the curve's value. */
export interface Modulation {
  slot: number;
  controller: number;
  depth: number;
  curve: number;
}

/** The values, from 0 to 127, that a controller must have for the region to start. */
export interface ControllerRange {
  controller: number;
  low: number;
  high: number;
}

export interface Region {
  /** A path in the instrument's folder, or a generator such as `*sine`. Undefined when it names nothing usable. */
  sample: string | undefined;
  samplePlace: Place;
  /** One number for each row of the opcode table. */
  values: Float64Array;
  velocityCurve: Curve | undefined;
  modulations: readonly Modulation[];
  controllerRanges: readonly ControllerRange[];
  /** Regions with the same scope share one `polyphony` limit. */
  polyphonyScope: string;
}

/** Plain data, so that it can be posted to the worklet. */
export interface Instrument {
  regions: Region[];
  curves: (Curve | undefined)[];
  /** Start values from 0 to 1, by controller number. */
  controllers: Map<number, number>;
}

export const isGenerator = (sample: string): boolean => sample.startsWith('*');
