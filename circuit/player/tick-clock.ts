/** Ticks a second. `Infinity` is as fast as the machine goes. */
export type Speed = number;

export const FASTEST_FIXED = 1_000_000;

/** The nearest speed that a visitor could type. */
export const fixedSpeed = (speed: number): Speed => Math.min(FASTEST_FIXED, Math.max(1, speed));

/** A clock that has fallen further behind than this forgets the debt, so that a board never sprints to catch up. */
const MAX_DEBT_MS = 250;

/** Says how many ticks are due at a fixed rate. Counting from one origin keeps late timers from adding up to drift. */
export class TickClock {
  private ticksRun = 0;

  constructor(
    readonly speed: Speed,
    private originMs: number,
  ) {}

  ticksDue(nowMs: number): number {
    if (this.speed === Infinity) return Infinity;
    const nextDueMs = this.nextDueMs();
    if (nowMs - nextDueMs > MAX_DEBT_MS) this.originMs += nowMs - nextDueMs - MAX_DEBT_MS;
    return Math.max(0, Math.floor(((nowMs - this.originMs) * this.speed) / 1000) - this.ticksRun);
  }

  count(ticks: number): void {
    this.ticksRun += ticks;
  }

  nextDueMs(): number {
    return this.originMs + ((this.ticksRun + 1) * 1000) / this.speed;
  }
}
