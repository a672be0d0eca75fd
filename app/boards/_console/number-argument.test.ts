import { expect, test } from 'vitest';
import { parseWhole } from './number-argument';

test('thousands are set apart in any way, and a fraction is no whole number', () => {
  for (const text of ['1000', ' 1,000 ', '1.000', '1 000', '1_000', '0x3e8']) expect(parseWhole(text)).toBe(1000n);
  for (const text of ['', '1.5', '0.500', '1,00', '-1']) expect(parseWhole(text)).toBeUndefined();
});
