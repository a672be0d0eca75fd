import type { Recording } from './recording';
import type { Timeline } from './timeline';
import { isSteady, type Work, walkSpans } from './walk-spans';

/** The nearest tick after or before this one in which one of these probed nets changed. */
export function* findChange(
  { recording, firstTick, lastTick }: Timeline,
  nets: number[],
  tick: number,
  direction: 1 | -1,
): Work<number | undefined> {
  const places = nets.map((net) => recording.placeOf(net));
  if (places.length === 0) return undefined;
  if (direction === 1) return yield* changeIn(recording, places, Math.max(firstTick, tick), lastTick, 'first');
  // A replay only goes forwards, so ever longer stretches before the tick are gone through.
  for (let end = Math.min(lastTick, tick - 1), ticks = 64; end > firstTick; end -= ticks, ticks *= 4) {
    const found = yield* changeIn(recording, places, Math.max(firstTick, end - ticks), end, 'last');
    if (found !== undefined) return found;
  }
  return undefined;
}

function* changeIn(
  recording: Recording,
  places: number[],
  fromTick: number,
  toTick: number,
  which: 'first' | 'last',
): Work<number | undefined> {
  if (fromTick >= toTick) return undefined;
  const cursor = recording.newCursor();
  let found: number | undefined;
  const isOver = () => which === 'first' && found !== undefined;
  yield* walkSpans(recording, {
    fromTick,
    toTick,
    isEnough: (stretch) => isSteady(stretch, places),
    visit(from, to, stretch) {
      if (isSteady(stretch!, places)) return false;
      cursor.open(stretch!.page!, places, from);
      for (let tick = cursor.nextTick; tick <= to && !isOver(); tick = cursor.nextTick) {
        cursor.step();
        if (cursor.changeCount > 0) found = tick;
      }
      return isOver();
    },
  });
  return found;
}
