import { expect, test } from 'vitest';
import { rulerTicks, showing, within, zoomed } from './time-window';
import { waveShape } from './wave-shape';

const probe = (width) => ({ name: 'a', radix: 'hex', pegs: Array(width) });

test('a pulse far narrower than a pixel is still drawn', () => {
  const row = { ticks: [0, 500_000, 500_001], values: [0n, 1n, 0n] };
  const { line, lit } = waveShape(row, 999_999, probe(1), { from: 0, span: 1_000_000 }, 100);
  expect(line.match(/M50.5 [\d.]+V/g)).toHaveLength(2);
  expect(lit).toContain('H51.5');
});

test('a busy stretch shows no value, and a cut value says that it is cut', () => {
  const row = { ticks: [0, 4, 6], values: [0xabcdef12n, 'busy', 5n] };
  const { labels, busy } = waveShape(row, 19, probe(32), { from: 0, span: 20 }, 200);
  expect(labels.map(({ text }) => text)).toEqual(['…EF12', '0x00000005']);
  expect(busy).toMatch(/^M40.5 .*H60.5/);
});

test('zooming keeps the tick under the pointer, also at its limit', () => {
  for (const factor of [2, 1000]) {
    const { from, span } = within(zoomed({ from: 100, span: 40 }, factor, 0.25, 500), 500);
    expect(from + span / 4).toBe(110);
  }
});

test('the window follows a running board, and centres a tick that is jumped to', () => {
  const window = { from: 0, span: 100 };
  expect(showing(window, 50, true)).toBe(window);
  expect(showing(window, 1000, true).from).toBe(905);
  expect(showing(window, 1000, false).from).toBe(950);
});

test('the ruler marks whole, round ticks', () => {
  expect(rulerTicks({ from: 2.5, span: 4 }, 800)).toEqual([3, 4, 5, 6]);
  expect(rulerTicks({ from: 1e12 + 30, span: 1000 }, 400)).toEqual([1e12 + 500, 1e12 + 1000]);
});
