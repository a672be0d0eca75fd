import { type Curve, curveThrough } from './curves';
import {
  EG_FIELD,
  FIRST_POINT,
  MAX_MODULATORS,
  MAX_POINTS,
  MAX_VALUES,
  MODULATOR,
  POINT_FIELD,
  POINT_SIZE,
  TARGET,
  VAR_FIELD,
} from './modulator-opcodes';
import type { Opcode } from './opcode-row';
import { COMBINE, LOOP_MODE, OPCODE_ROWS, SLOT, UNSET } from './opcodes';
import {
  type ControllerRange,
  MAX_CONTROLLER_USES,
  type Modulation,
  type Modulator,
  type Region,
  type Route,
} from './region';
import { refuse } from './scanner';
import type { Place } from './warnings';

const DEFAULT_VALUES = Float64Array.from(OPCODE_ROWS, (row) => row.default);

/** A region's lists of controller ranges, each with the ends that a file may leave out. */
const OPEN_RANGES = {
  controllerRanges: { low: Number.NEGATIVE_INFINITY, high: Number.POSITIVE_INFINITY },
  triggers: { low: 0, high: 127 },
  fadesIn: { low: 0, high: 0 },
  fadesOut: { low: 127, high: 127 },
};
export type RangeList = keyof typeof OPEN_RANGES;

type Lists = Pick<Region, RangeList | 'modulations' | 'modulators' | 'routes'>;
const NO_LISTS: Lists = {
  modulations: [],
  modulators: [],
  routes: [],
  controllerRanges: [],
  triggers: [],
  fadesIn: [],
  fadesOut: [],
};

/** What one header has set so far, on top of the headers around it. Lists are replaced, so drafts can share them. */
export class RegionDraft {
  sample: { path: string | undefined; place: Place } | undefined;
  private values: Float64Array;
  private polyphonyHeader: number;
  private velocity: { points: ReadonlyMap<number, number>; curve?: Curve } | undefined;
  private readonly lists: Lists;

  constructor(
    readonly place: Place,
    private readonly headerNumber: number,
    outer: RegionDraft | undefined,
  ) {
    this.sample = outer?.sample;
    this.values = (outer?.values ?? DEFAULT_VALUES).slice();
    this.polyphonyHeader = outer?.polyphonyHeader ?? 0;
    this.velocity = outer?.velocity;
    this.lists = { ...(outer?.lists ?? NO_LISTS) };
  }

  set(slot: number, value: number): void {
    this.values[slot] = value;
    if (slot === SLOT.polyphony) this.polyphonyHeader = this.headerNumber;
    // A region has one switch key or one range of them, whichever it was given last.
    if (slot === SLOT.sw_last) this.values[SLOT.sw_lolast] = this.values[SLOT.sw_hilast] = value;
  }

  setVelocityPoint(velocity: number, gain: number): void {
    this.velocity = { points: new Map(this.velocity?.points).set(velocity, gain) };
  }

  modulate(slot: number, { min, max }: Opcode, controller: number, change: Partial<Modulation>): void {
    const isSame = (other: Modulation) => other.slot === slot && other.controller === controller;
    const initial = { slot, controller, depth: 0, curve: 0, step: 0, smoothMilliseconds: 0, min, max, scale: 0 };
    this.lists.modulations = this.amend(this.lists.modulations, isSame, initial, change);
  }

  limitController(list: RangeList, controller: number, change: Partial<ControllerRange>): void {
    const isSame = (other: ControllerRange) => other.controller === controller;
    const initial = { controller, ...OPEN_RANGES[list], isFine: false };
    this.lists[list] = this.amend(this.lists[list], isSame, initial, change);
  }

  /** The modulator's index in the region, which gets it if it has none such yet. */
  modulator(kind: number, number: number, defaults: number[]): number {
    const { modulators } = this.lists;
    const index = modulators.findIndex((each) => each.kind === kind && each.number === number);
    if (index >= 0) return index;
    if (modulators.length === MAX_MODULATORS) {
      refuse(this.place, `a region has more than ${MAX_MODULATORS} of lfoN, egN and varN`);
    }
    this.lists.modulators = [...modulators, { kind, number, slot: this.append(defaults) }];
    return modulators.length;
  }

  firstSlotOf(modulator: number): number {
    return this.lists.modulators[modulator]!.slot;
  }

  /** The slot of the depth by which a modulator moves a target. */
  route(modulator: number, target: number): number {
    const { routes } = this.lists;
    const known = routes.find((each) => each.modulator === modulator && each.target === target);
    const route: Route = known ?? { modulator, target, slot: this.append([0]) };
    if (!known) this.lists.routes = [...routes, route];
    return route.slot;
  }

  private append(defaults: number[]): number {
    const slot = this.values.length;
    if (slot + defaults.length > MAX_VALUES) refuse(this.place, `a region has more than ${MAX_VALUES} settings`);
    const grown = new Float64Array(slot + defaults.length);
    grown.set(this.values);
    grown.set(defaults, slot);
    this.values = grown;
    return slot;
  }

  private amend<Item>(list: readonly Item[], isSame: (item: Item) => boolean, initial: Item, change: Partial<Item>) {
    const others = list.filter((item) => !isSame(item));
    if (others.length >= MAX_CONTROLLER_USES) {
      refuse(this.place, `a region uses controllers more than ${MAX_CONTROLLER_USES} times`);
    }
    return [...others, { ...(list.find(isSame) ?? initial), ...change }];
  }

  finish(): Region {
    const { values, lists } = this;
    if (this.velocity) this.velocity.curve ??= curveThrough(this.velocity.points);
    if (values[SLOT.sw_hilast] === UNSET) values[SLOT.sw_hilast] = values[SLOT.sw_lolast]!;
    if (values[SLOT.count]! > 0) values[SLOT.loop_mode] = LOOP_MODE.one_shot;
    // A curve that comes with no depth does nothing.
    let modulations = lists.modulations.filter(({ depth }) => depth !== 0);
    const multiply = (slot: number, scale: number) => {
      modulations = modulations.map((each) => (each.slot === slot ? { ...each, scale } : each));
    };
    if (values[SLOT.amplitude_mod] === COMBINE.mult) multiply(SLOT.amplitude, 1 / 100);
    for (const modulator of lists.modulators) {
      if (modulator.kind === MODULATOR.eg) this.finishEnvelope(modulator);
      if (modulator.kind !== MODULATOR.var || values[modulator.slot + VAR_FIELD.mod] !== COMBINE.mult) continue;
      values[modulator.slot + VAR_FIELD.value] = 1;
      multiply(modulator.slot + VAR_FIELD.value, 1);
    }
    const isUsed = ({ slot }: Route) => values[slot] !== 0 || modulations.some((each) => each.slot === slot);
    const routes = lists.routes.length === 0 ? lists.routes : lists.routes.filter(isUsed);
    if (routes.some(({ target }) => target === TARGET.ampeg)) {
      values.set(DEFAULT_VALUES.subarray(SLOT.ampeg_delay, SLOT.ampeg_dynamic), SLOT.ampeg_delay);
      modulations = modulations.filter(({ slot }) => slot < SLOT.ampeg_delay || slot >= SLOT.ampeg_dynamic);
    }
    const group = values[SLOT.group];
    return {
      ...lists,
      sample: this.sample?.path,
      samplePlace: this.sample?.place ?? this.place,
      values,
      velocityCurve: this.velocity?.curve,
      modulations,
      routes,
      polyphonyScope: group === 0 ? `header ${this.polyphonyHeader}` : `group ${group}`,
    };
  }

  /** Counts the points, and makes zero of what they leave out. */
  private finishEnvelope({ slot }: Modulator): void {
    const { values } = this;
    let count = 0;
    for (let point = 0; point < MAX_POINTS; point++) {
      for (const field of [POINT_FIELD.time, POINT_FIELD.level]) {
        const at = slot + FIRST_POINT + point * POINT_SIZE + field;
        if (values[at] !== UNSET || this.lists.modulations.some((each) => each.slot === at)) count = point + 1;
        if (values[at] === UNSET) values[at] = 0;
      }
    }
    values[slot + EG_FIELD.points] = Math.max(count, Math.floor(values[slot + EG_FIELD.points]!));
  }
}
