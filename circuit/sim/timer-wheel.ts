const SPOKES = 256;
const MISSES_BEFORE_SEARCH = 8;

/**
 * Numbered timers that start and stop in constant time. One that runs is listed on a spoke of a wheel: its tick modulo
 * their number. Each spoke is a doubly linked ring, whose head is a node numbered after the timers.
 */
export class TimerWheel {
  /** No timer expires before this tick. */
  nextTick = Infinity;
  private readonly ticks: Float64Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private running = 0;
  /** How many times in a row `expire` has found nothing due. */
  private misses = 0;

  constructor(private readonly timerCount: number) {
    this.ticks = new Float64Array(timerCount);
    this.next = new Int32Array(timerCount + SPOKES).map((_, node) => node);
    this.previous = this.next.slice();
  }

  /** The timer must not be running. */
  start(timer: number, tick: number): void {
    const head = this.headOf(tick);
    this.join(timer, this.next[head]!);
    this.join(head, timer);
    this.ticks[timer] = tick;
    this.running++;
    this.nextTick = Math.min(this.nextTick, tick);
  }

  /** The timer must be running. Its own `next` stays, so a walk may go on from it. */
  stop(timer: number): void {
    this.join(this.previous[timer]!, this.next[timer]!);
    this.running--;
  }

  /** Stops the timers that were started for `nextTick`, calls back for each, and moves `nextTick` on. */
  expire(onExpiry: (timer: number) => void): void {
    const { next } = this;
    let tick = this.nextTick;
    const head = this.headOf(tick);
    this.misses++;
    for (let timer = next[head]!; timer !== head; timer = next[timer]!) {
      if (this.ticks[timer] !== tick) continue;
      this.misses = 0;
      this.stop(timer);
      onExpiry(timer);
    }
    do tick++;
    while (this.running > 0 && next[this.headOf(tick)] === this.headOf(tick));
    this.nextTick = this.running > 0 ? tick : Infinity;
    // A long delay would be looked at on every turn of the wheel. By now a search has been paid for.
    if (this.misses > MISSES_BEFORE_SEARCH + this.running / SPOKES) this.findNextTick();
  }

  get isRunning(): boolean {
    return this.running > 0;
  }

  /** For each timer, how long after this tick it expires, or 0 if it is not running. */
  ticksLeft(tick: number): Uint32Array {
    const left = new Uint32Array(this.timerCount);
    this.forEachRunning((timer) => {
      left[timer] = this.ticks[timer]! - tick;
    });
    return left;
  }

  private findNextTick(): void {
    this.misses = 0;
    this.nextTick = Infinity;
    this.forEachRunning((timer) => {
      this.nextTick = Math.min(this.nextTick, this.ticks[timer]!);
    });
  }

  private forEachRunning(visit: (timer: number) => void): void {
    const { next } = this;
    for (let head = this.timerCount; this.isRunning && head < next.length; head++) {
      for (let timer = next[head]!; timer !== head; timer = next[timer]!) visit(timer);
    }
  }

  private headOf(tick: number): number {
    return this.timerCount + (tick & (SPOKES - 1));
  }

  private join(before: number, after: number): void {
    this.next[before] = after;
    this.previous[after] = before;
  }
}
