import type { Curve } from './curves';
import { SLOT, TRIGGER } from './opcodes';
import type { Place } from './warnings';

export const MAX_CONTROLLER_USES = 128;

/** A controller's effect on one opcode: `depth` times the curve's value. */
export interface Modulation {
  slot: number;
  controller: number;
  depth: number;
  curve: number;
  /** The effect is a whole number of these, unless it is 0. */
  step: number;
  smoothMilliseconds: number;
  /** The opcode's range. */
  min: number;
  max: number;
  /** If 0, the effect is added to the opcode. Otherwise the opcode is multiplied by the effect and by this. */
  scale: number;
}

/** A stretch of a controller's values, which run from 0 to 127. */
export interface ControllerRange {
  controller: number;
  low: number;
  high: number;
  /** The controller's value is not rounded to a whole number. */
  isFine: boolean;
}

/** An `lfoN`, `egN` or `varN`, whose opcodes begin at `slot`. */
export interface Modulator {
  kind: number;
  number: number;
  slot: number;
}

/** The region's modulator of this index moves a target, by the depth at `slot`. */
export interface Route {
  modulator: number;
  target: number;
  slot: number;
}

export interface Region {
  /** A path in the instrument's folder, or a generator such as `*sine`. Undefined when it names nothing usable. */
  sample: string | undefined;
  samplePlace: Place;
  /** One number for each row of the opcode table, and then those of its modulators and routes. */
  values: Float64Array;
  velocityCurve: Curve | undefined;
  modulations: readonly Modulation[];
  modulators: readonly Modulator[];
  routes: readonly Route[];
  /** All of these must hold for it to start. */
  controllerRanges: readonly ControllerRange[];
  /** A controller that moves within one of these starts it. */
  triggers: readonly ControllerRange[];
  fadesIn: readonly ControllerRange[];
  fadesOut: readonly ControllerRange[];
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

export const rangesOf = ({ values }: Region) => ({
  lokey: values[SLOT.lokey]!,
  hikey: values[SLOT.hikey]!,
  lovel: values[SLOT.lovel]!,
  hivel: values[SLOT.hivel]!,
});

export const isStartedByController = ({ triggers, values }: Region): boolean =>
  triggers.length > 0 && values[SLOT.trigger] !== TRIGGER.release && values[SLOT.trigger] !== TRIGGER.release_key;
