import type { Recording } from './recording';
import { OUTLINE, type Span, type Stretch } from './spans';

/** Work that pauses every few milliseconds, so that whoever does it can hear commands. */
export type Work<Result> = Generator<void, Result>;

const SLICE_MS = 4;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export interface Walk {
  fromTick: number;
  toTick: number;
  /** Whether a stretch that has lost its page will do. */
  isEnough(stretch: Stretch): boolean;
  /** Once this has been spent on replays, what is missing stays so. */
  replayMs?: number;
  /** Is given the range piece by piece, with no stretch for one that is missing. It returns true to end the walk. */
  visit(fromTick: number, toTick: number, stretch: Stretch | undefined): boolean | undefined;
}

export const isSteady = ({ outline }: Stretch, places: readonly number[]) =>
  places.every((place) => outline[place] !== OUTLINE.changes);

/** Goes through what has been recorded of a range of ticks, and replays what has not. */
export function* walkSpans(recording: Recording, walk: Walk): Work<void> {
  const { fromTick, toTick } = walk;
  const { nowMs } = recording;
  const isUsable = (span: Span | undefined, tick: number) =>
    span !== undefined && span.fromTick <= tick && (span.stretch.page !== undefined || walk.isEnough(span.stretch));
  let replayMs = walk.replayMs ?? Infinity;
  let pauseMs = nowMs() + SLICE_MS;
  recording.flush();
  for (let tick = fromTick; ; ) {
    const ending = tick === toTick ? recording.spans.after(tick - 1) : undefined;
    const span = isUsable(ending, tick) ? ending : recording.spans.after(tick);
    const isKnown = isUsable(span, tick);
    const end = Math.min(toTick, !span ? toTick : span.fromTick > tick ? span.fromTick : span.toTick);
    if (isKnown || replayMs <= 0) {
      if (walk.visit(tick, end, isKnown ? span?.stretch : undefined) || end === toTick) return;
      tick = end;
    } else {
      const startMs = nowMs();
      recording.replay(tick, Math.max(end, tick + 1), SLICE_MS);
      replayMs -= nowMs() - startMs;
      // What it found is read before a pause, in which it could be dropped again.
      if (isUsable(recording.spans.after(tick), tick)) continue;
    }
    if (nowMs() < pauseMs) continue;
    yield;
    pauseMs = nowMs() + SLICE_MS;
  }
}
