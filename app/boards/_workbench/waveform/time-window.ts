/** The ticks in sight. Tick n lasts from n to n + 1. */
export interface TimeWindow {
  from: number;
  span: number;
}

const LEAST_SPAN = 4;
/** The share of the window that stays free after the last tick. */
const MARGIN = 0.04;
const LEAST_MARK_PIXELS = 40;
const DIGIT_PIXELS = 10;

/** No further than tick 0 on the left, and with the last tick no further left than the middle. */
export function within({ from, span }: TimeWindow, lastTick: number): TimeWindow {
  const kept = Math.min(Math.max(span, LEAST_SPAN), Math.max(4 * lastTick, 10_000));
  return { from: Math.max(0, Math.min(from, lastTick - kept / 2)), span: kept };
}

/** The tick at `share` of the width stays where it is. */
export function zoomed(window: TimeWindow, factor: number, share: number, lastTick: number): TimeWindow {
  const { span } = within({ from: 0, span: window.span / factor }, lastTick);
  return { from: window.from + share * (window.span - span), span };
}

export const wholeRun = (lastTick: number): TimeWindow => ({ from: 0, span: (lastTick + 1) / (1 - MARGIN) });

/** Moves only as far as it must to hold a tick that runs off its right edge, and centres any other that is out of sight. */
export function showing(window: TimeWindow, tick: number, isRunning: boolean): TimeWindow {
  const { from, span } = window;
  const atRight = tick + 1 - span * (1 - MARGIN);
  if (tick >= from && atRight <= from) return window;
  const justLeft = tick >= from && atRight - from <= 1;
  return { from: Math.max(0, isRunning || justLeft ? atRight : tick - span / 2), span };
}

/** Round ticks, far enough apart for their numbers. */
export function rulerTicks({ from, span }: TimeWindow, widthPixels: number): number[] {
  const pixels = LEAST_MARK_PIXELS + DIGIT_PIXELS * String(Math.ceil(from + span)).length;
  const least = Math.max(1, (span * pixels) / Math.max(widthPixels, 1));
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.ceil((from + span) / step) - first }, (_, mark) => (first + mark) * step);
}
