import { type Curve, curveThrough } from './curves';
import { OPCODE_ROWS, SLOT } from './opcodes';
import type { ControllerRange, Modulation, Region } from './region';
import { refuse } from './scanner';
import type { Place } from './warnings';

const MAX_CONTROLLER_USES = 128;
const DEFAULT_VALUES = Float64Array.from(OPCODE_ROWS, (row) => row.default);

/** What one header has set so far, on top of the headers around it. Lists are replaced, so drafts can share them. */
export class RegionDraft {
  sample: { path: string | undefined; place: Place } | undefined;
  readonly values: Float64Array;
  private polyphonyHeader: number;
  private velocity: { points: ReadonlyMap<number, number>; curve?: Curve } | undefined;
  private modulations: readonly Modulation[];
  private controllerRanges: readonly ControllerRange[];

  constructor(
    readonly place: Place,
    private readonly headerNumber: number,
    outer: RegionDraft | undefined,
  ) {
    this.sample = outer?.sample;
    this.values = (outer?.values ?? DEFAULT_VALUES).slice();
    this.polyphonyHeader = outer?.polyphonyHeader ?? 0;
    this.velocity = outer?.velocity;
    this.modulations = outer?.modulations ?? [];
    this.controllerRanges = outer?.controllerRanges ?? [];
  }

  set(slot: number, value: number): void {
    this.values[slot] = value;
    if (slot === SLOT.polyphony) this.polyphonyHeader = this.headerNumber;
  }

  setVelocityPoint(velocity: number, gain: number): void {
    this.velocity = { points: new Map(this.velocity?.points).set(velocity, gain) };
  }

  modulate(slot: number, controller: number, change: Partial<Modulation>): void {
    const isSame = (other: Modulation) => other.slot === slot && other.controller === controller;
    this.modulations = this.amend(this.modulations, isSame, { slot, controller, depth: 0, curve: 0 }, change);
  }

  limitController(controller: number, change: Partial<ControllerRange>): void {
    const isSame = (other: ControllerRange) => other.controller === controller;
    this.controllerRanges = this.amend(this.controllerRanges, isSame, { controller, low: 0, high: 127 }, change);
  }

  private amend<Item>(list: readonly Item[], isSame: (item: Item) => boolean, initial: Item, change: Partial<Item>) {
    const others = list.filter((item) => !isSame(item));
    if (others.length >= MAX_CONTROLLER_USES) {
      refuse(this.place, `a region uses controllers more than ${MAX_CONTROLLER_USES} times`);
    }
    return [...others, { ...(list.find(isSame) ?? initial), ...change }];
  }

  finish(): Region {
    if (this.velocity) this.velocity.curve ??= curveThrough(this.velocity.points);
    const group = this.values[SLOT.group];
    return {
      sample: this.sample?.path,
      samplePlace: this.sample?.place ?? this.place,
      values: this.values,
      velocityCurve: this.velocity?.curve,
      // A curve that comes with no depth does nothing.
      modulations: this.modulations.filter(({ depth }) => depth !== 0),
      controllerRanges: this.controllerRanges,
      polyphonyScope: group === 0 ? `header ${this.polyphonyHeader}` : `group ${group}`,
    };
  }
}
