import type { Simulator } from '@/circuit/sim/simulator';
import type { Control } from './panel';

/** Passes a visitor's clicks to the simulator, and makes the quickest press of a button last for one tick. */
export class Controls {
  readonly positions: Uint8Array;
  /** Buttons whose press no tick has seen yet, and whether they have been let go since. */
  private readonly unseen = new Map<number, { released: boolean }>();

  constructor(
    private readonly controls: readonly Control[],
    private readonly simulator: Simulator,
  ) {
    this.positions = new Uint8Array(controls.length);
    this.reset();
  }

  /** While this holds, the next tick must run alone. */
  get awaitsTick(): boolean {
    return this.unseen.size > 0;
  }

  set(control: number, on: boolean): void {
    const press = this.unseen.get(control);
    if (press && !on) {
      press.released = true;
      return;
    }
    const { kind, component } = this.controls[control]!;
    if (on && kind !== 'switch') this.unseen.set(control, { released: false });
    this.positions[control] = Number(on);
    this.simulator.set(component, on);
  }

  afterTick(): void {
    for (const [control, { released }] of this.unseen) {
      this.unseen.delete(control);
      if (released) this.set(control, false);
    }
  }

  reset(): void {
    this.unseen.clear();
    this.positions.set(this.controls.map(({ savedOn }) => Number(savedOn)));
  }
}
