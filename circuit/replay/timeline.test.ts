import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { loadBoard, outputNet } from '@/circuit/parts/board';
import { readTrace } from './read-trace';
import { startTimeline } from './timeline.fixture';
import { finish } from './walk-spans';

/** A switch that starts a Delayer of two billion ticks, a button, and perhaps a clock that flips in every tick. */
function rig({ isBusy = false, limits = {}, msPerReading = 3 } = {}) {
  const builder = new BoardBuilder(9, 9);
  const [lever, button] = [builder.add('Switch', 0, 0), builder.add('Button', 1, 0)];
  const delayer = builder.add('Delayer', 2, 2, { delayTicks: 2e9 });
  builder.wire(lever.output, delayer.input());
  const clock = builder.add('Inverter', 4, 4);
  if (isBusy) builder.wire(clock.output, clock.input());
  const board = loadBoard(builder.toBytes());
  const run = startTimeline(board, limits, msPerReading);
  const groups = [delayer, clock, button].map(({ component }) => [outputNet(board, component)]);
  run.timeline.recording.probe(groups.flat());
  const trace = (fromTick, toTick, columns?) => finish(readTrace(run.timeline, groups, { fromTick, toTick, columns }));
  return { ...run, lever: lever.component, button: button.component, trace };
}

test('an idle board leaps over trillions of ticks, and its few changes keep their exact ticks', () => {
  const { timeline, seek, lever, trace } = rig();
  seek(3e12);
  timeline.set(lever, true);
  seek(8e12);
  const expected = { ticks: [0, 3e12 + 1 + 2e9], values: [0n, 1n] };
  expect(trace(0, 8e12).rows[0]).toEqual(expected);
  expect(trace(0, 8e12, 1000).rows[0].values.at(-1)).toBe(1n);
  seek(3e12 + 5);
  expect(timeline.simulator.positionOf(lever)).toBe(true);
  seek(17);
  expect([timeline.simulator.positionOf(lever), timeline.lastTick]).toEqual([false, 8e12]);
});

test('an exact trace ends early once it has a million changes', () => {
  const { seek, trace } = rig({ isBusy: true, msPerReading: 0.01 });
  seek(1_300_000);
  const { toTick, rows } = trace(0, 1_300_000);
  expect(toTick).toBeGreaterThan(999_000);
  expect(toTick).toBeLessThan(1_300_000);
  expect(rows[1].ticks.at(-1)).toBe(toTick);
});

test('a long run stays within its limits, and is still drawn whole and read exactly', () => {
  const limits = { mostCheckpoints: 6, logBytes: 2 ** 18, mostSpans: 64 };
  const { timeline, seek, trace } = rig({ isBusy: true, limits });
  while (timeline.tick < 2e6) seek(timeline.tick + 20_000);
  const { spans } = timeline.recording;
  expect(timeline.history.checkpoints.count).toBe(6);
  expect(spans.count).toBeLessThanOrEqual(64);
  expect(spans.bytes).toBeLessThanOrEqual(2 ** 18);
  const whole = trace(0, 2e6, 10);
  expect(whole.isPartial).toBe(false);
  expect(whole.rows[0].values).toEqual([0n]);
  expect(whole.rows[1].values[0]).toBe('busy');
  expect(trace(1001, 1003).rows[1]).toEqual({ ticks: [1001, 1002, 1003], values: [1n, 0n, 1n] });
});

test('a trace that needs a long replay comes with gaps, which asking again fills', () => {
  const { timeline, seek, trace } = rig({ isBusy: true, msPerReading: 30 });
  const groups = trace(0, 0).rows.length;
  timeline.recording.probe([]);
  seek(3e6);
  timeline.recording.probe([...Array(timeline.board.netCount).keys()]);
  let asked = 1;
  while (trace(0, 3e6, 100).isPartial) asked++;
  expect(asked).toBeGreaterThan(1);
  expect(trace(0, 3e6, 100).rows.filter(({ values }) => !values.includes('unknown'))).toHaveLength(groups);
});

test('working a control in the past forgets what came after, but not the end of a quick press', () => {
  const { timeline, seek, lever, button, trace } = rig();
  seek(5);
  timeline.set(button, true);
  timeline.set(button, false);
  seek(20);
  timeline.set(button, true);
  seek(30);
  seek(5);
  timeline.set(lever, false);
  expect([timeline.lastTick, timeline.branch]).toEqual([30, 0]);
  timeline.set(lever, true);
  expect([timeline.lastTick, timeline.branch]).toEqual([5, 1]);
  seek(30);
  expect(trace(0, 30).rows[2]).toEqual({ ticks: [0, 6, 7], values: [0n, 1n, 0n] });
});

test('past the limit of inputs the past is forgotten, until a restart', () => {
  const { timeline, seek, lever } = rig({ limits: { mostInputs: 3 } });
  for (let tick = 1; tick <= 5; tick++) {
    seek(tick);
    timeline.set(lever, tick % 2 === 1);
  }
  seek(0);
  expect([timeline.tick, timeline.simulator.positionOf(lever), timeline.moment]).toEqual([4, false, undefined]);
  timeline.restart({ seed: 7, inputs: [] });
  expect(timeline.moment).toEqual({ seed: 7, inputs: [], tick: 0 });
});

test('a branch in the middle of a long press does not leave the button down', () => {
  const { timeline, seek, lever, button, trace } = rig();
  for (const tick of [5, 15, 20, 25]) {
    seek(tick);
    timeline.set(button, !timeline.simulator.positionOf(button));
  }
  seek(10);
  timeline.set(lever, true);
  seek(30);
  expect(trace(0, 30).rows[2]).toEqual({ ticks: [0, 6, 16], values: [0n, 1n, 0n] });
});
