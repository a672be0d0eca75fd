import { expect, test } from 'vitest';
import { COLOR_SCHEMES, channelsOf } from './color-schemes';

const linear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);

function luminance(color) {
  const [red, green, blue] = channelsOf(color).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(['redGreen', 'blueYellow', 'monochrome'])('in %s, on and off differ in lightness and thickness', (name) => {
  const { on, off, liveThickness } = COLOR_SCHEMES[name];
  expect((luminance(on) + 0.05) / (luminance(off) + 0.05)).toBeGreaterThan(7);
  expect(liveThickness).toBeGreaterThan(1.5);
});
