import { Rings } from './rings';

const WHEEL_TICKS = 256;
const IDLE = -1;

/**
 * Knows when each Delayer will flip, so that counting costs nothing. One that counts is listed on a wheel, under its
 * tick modulo the wheel's size.
 */
export class Delayers {
  /** No Delayer flips before this tick. */
  nextTick = Infinity;
  private readonly flipTick: Float64Array;
  private readonly wheel: Rings;
  private counting = 0;

  constructor(private readonly delayTicks: Int32Array) {
    this.flipTick = new Float64Array(delayTicks.length).fill(IDLE);
    this.wheel = new Rings(WHEEL_TICKS, delayTicks.length);
  }

  /** The Delayer reads a changed input in this tick: it starts to count, or if it was counting, gives up. */
  inputChanged(delayer: number, tick: number): void {
    if (this.flipTick[delayer] === IDLE) this.start(delayer, tick + this.delayTicks[delayer]! - 1);
    else this.stop(delayer);
  }

  /** Call in `nextTick`, after its changes of input. */
  flipDue(flip: (delayer: number) => void): void {
    const { wheel, nextTick: tick } = this;
    const head = wheel.headOf(placeOf(tick));
    for (let delayer = wheel.next[head]!; delayer !== head; delayer = wheel.next[delayer]!) {
      if (this.flipTick[delayer] !== tick) continue;
      this.stop(delayer);
      flip(delayer);
    }
    this.nextTick = this.counting > 0 ? this.firstListedTick(tick + 1) : Infinity;
  }

  private firstListedTick(from: number): number {
    for (let tick = from; ; tick++) {
      const head = this.wheel.headOf(placeOf(tick));
      if (this.wheel.next[head] !== head) return tick;
    }
  }

  private start(delayer: number, flipTick: number): void {
    this.flipTick[delayer] = flipTick;
    this.wheel.add(placeOf(flipTick), delayer);
    this.counting++;
    this.nextTick = Math.min(this.nextTick, flipTick);
  }

  private stop(delayer: number): void {
    this.flipTick[delayer] = IDLE;
    this.wheel.remove(delayer);
    this.counting--;
  }
}

const placeOf = (tick: number) => tick & (WHEEL_TICKS - 1);
