const WINDOW_MS = 1000;

/** The ticks a second that were really achieved, over about the last second. */
export class RateMeter {
  private since: { tick: number; ms: number } | undefined;
  ticksPerSecond: number | undefined;

  /** Call right after ticks have run, so that a window holds a whole number of tick periods. */
  record(tick: number, nowMs: number): void {
    this.since ??= { tick, ms: nowMs };
    const elapsedMs = nowMs - this.since.ms;
    if (elapsedMs < WINDOW_MS) return;
    this.ticksPerSecond = ((tick - this.since.tick) * 1000) / elapsedMs;
    this.since = { tick, ms: nowMs };
  }
}
