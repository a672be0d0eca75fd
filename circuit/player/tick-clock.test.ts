import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TickClock } from './tick-clock';

test('keeps its rate however unevenly it is asked', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10_000 }), fc.array(fc.integer({ min: 0, max: 200 })), (speed, gapsMs) => {
      const clock = new TickClock(speed, 0);
      let [nowMs, ticks] = [0, 0];
      for (const gapMs of gapsMs) {
        nowMs += gapMs;
        const due = clock.ticksDue(nowMs);
        clock.count(due);
        ticks += due;
      }
      expect(ticks).toBe(Math.floor((nowMs * speed) / 1000));
      expect(clock.nextDueMs()).toBeGreaterThan(nowMs);
    }),
    { seed: 1 },
  );
});

test('does not sprint to make up for an hour of sleep', () => {
  expect(new TickClock(100, 0).ticksDue(3_600_000)).toBe(26);
});
