import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '@/circuit/parts/custom-data';
import { LINE_HEIGHT_EMS, layOutText } from './text-layout';

const layOut = (width, height, settings) =>
  layOutText({ width, height, settings: { ...DEFAULT_SETTINGS, ...settings } }, (text) => text.length / 2);

test('breaks lines at spaces and at every kind of line end', () => {
  expect(layOut(1, 1, { text: 'clock speed' }).map(({ text }) => text)).toEqual(['clock', 'speed']);
  expect(layOut(9, 9, { text: 'a b\r\nc\vd\ne' }).map(({ text }) => text)).toEqual(['a b', 'c', 'd', 'e']);
});

test('aligns to either end', () => {
  expect(layOut(8, 4, { text: 'ab', alignX: 0, alignZ: 0 })).toMatchObject([{ x: 0.06, y: 0.06, em: 0.8 }]);
  expect(layOut(8, 4, { text: 'ab', alignX: 2, alignZ: 2 })).toMatchObject([
    { x: expect.closeTo(7.14), y: expect.closeTo(2.94) },
  ]);
});

test('keeps every word, inside its label', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(side, side, fc.lorem({ maxCount: 40 }), (width, height, text) => {
      const lines = layOut(width, height, { text });
      expect(lines.map((line) => line.text).join(' ')).toBe(text);
      for (const { x, y, em, widthEms } of lines) {
        expect(Math.min(x, y, width - x - em * widthEms, height - y - em * LINE_HEIGHT_EMS)).toBeGreaterThan(0);
      }
    }),
    { seed: 1 },
  );
});
