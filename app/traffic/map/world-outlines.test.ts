import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { worldOutlines } from './world-outlines';

const outlines = worldOutlines();

test('countries are known by their two-letter codes, and small ones are dots', () => {
  expect(Object.keys(outlines.shapes)).toEqual(expect.arrayContaining(['US', 'DE', 'FR', 'NO', 'AU', 'XK', 'YE']));
  expect(Object.keys(outlines.dots)).toEqual(expect.arrayContaining(['SG', 'HK', 'MT']));
  expect(Object.keys({ ...outlines.shapes, ...outlines.dots }).filter((code) => !/^[A-Z]{2}$/.test(code))).toEqual([]);
});

test('the whole map is a small download', () => {
  expect(gzipSync(JSON.stringify(outlines)).length).toBeLessThan(20_000);
});
