/** Ticks a second. `Infinity` is as fast as the machine goes. */
export type Speed = number;

export const FASTEST_FIXED = 1_000_000;

/** The nearest speed that a visitor could type. */
export const fixedSpeed = (speed: number): Speed => Math.min(FASTEST_FIXED, Math.max(1, speed));

/** A clock that has fallen further behind than this forgets the debt, so that a board never sprints to catch up. */
const MAX_DEBT_MS = 250;

/** A reading of the drift is too low by however long its message took, so the highest of a few is taken. */
const READINGS_PER_CORRECTION = 4;
/** Less than an eye can see, and a hundred times what sound cards drift between two corrections. */
const MAX_CORRECTION_MS = 20;

/** Says how many ticks are due at a fixed rate. Counting from one origin keeps late timers from adding up to drift. */
export class TickClock {
  private ticksRun = 0;
  private readonly driftReadingsMs: number[] = [];

  constructor(
    readonly speed: Speed,
    private originMs: number,
  ) {}

  ticksDue(nowMs: number): number {
    if (this.speed === Infinity) return Infinity;
    const nextDueMs = this.nextDueMs();
    if (nowMs - nextDueMs > MAX_DEBT_MS) this.originMs += nowMs - nextDueMs - MAX_DEBT_MS;
    return Math.max(0, Math.floor(this.ticksOwed(nowMs)));
  }

  count(ticks: number): void {
    this.ticksRun += ticks;
  }

  /** The ticks, whole or not, that have come due since the last one that was counted. */
  ticksOwed(nowMs: number): number {
    return ((nowMs - this.originMs) * this.speed) / 1000 - this.ticksRun;
  }

  /** Follows the audio clock. Ticks move, where nobody notices, so that notes never have to. */
  steer(aheadMs: number): void {
    if (this.driftReadingsMs.push(aheadMs) < READINGS_PER_CORRECTION) return;
    const correctionMs = Math.max(...this.driftReadingsMs.splice(0)) / 2;
    this.originMs += Math.max(-MAX_CORRECTION_MS, Math.min(MAX_CORRECTION_MS, correctionMs));
  }

  nextDueMs(): number {
    return this.originMs + ((this.ticksRun + 1) * 1000) / this.speed;
  }
}
