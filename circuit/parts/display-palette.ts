export const DISPLAY_OFF = 0x202020;

/** The stock configurations of a display with one peg. */
export const LAMP = { yellow: 0, red: 1, green: 2, blue: 3, orange: 4, violet: 5, white: 6, cyan: 7 } as const;
const ONE_PEG_COLORS = [0xffe302, 0xba0000, 0x149600, 0x0032c8, 0xff5f00, 0x8e12ff, 0xc8c8d2, 0x00dbce];

/** The colour of `value`, from 1 up to `count - 1`. */
type Ramp = (value: number, count: number) => number;

const greys: Ramp = (value, count) => 0x010101 * Math.floor(0x20 + (value * (0xff - 0x20)) / count);

const hues: Ramp = (value, count) => {
  const sextant = (6 * (value - 1)) / (count - 1);
  const channel = (shift: number) => {
    const distance = Math.abs(((sextant + shift) % 6) - 3);
    return Math.round(255 * Math.min(1, Math.max(0, distance - 1)));
  };
  return (channel(0) << 16) | (channel(4) << 8) | channel(2);
};

const redAndBlue: Ramp = (value) => [0xba0000, 0x0032c8, 0x8e12ff][value - 1]!;

function stockRamps(pegCount: number): Ramp[] {
  if (pegCount === 1) return ONE_PEG_COLORS.map((color) => () => color);
  if (pegCount === 2) return [redAndBlue, greys, hues];
  return [5, 7, 9].includes(pegCount) ? [hues] : [greys, hues];
}

/** A world's own palettes by number of pegs, each list in the world's order. */
export type DisplayPalettes = Record<number, { configuration: number; colors: number[] }[]>;

/**
 * The colour of each number that a display can show: from the world's palettes if it has any for that many pegs, else
 * from the game's stock ones. A configuration that is not among them falls back to the first, as in the game.
 */
export function displayPalette(pegCount: number, configuration: number, palettes: DisplayPalettes = {}): number[] {
  const own = palettes[pegCount]?.find((palette) => palette.configuration === configuration) ?? palettes[pegCount]?.[0];
  if (own) return own.colors;
  const ramps = stockRamps(pegCount);
  const ramp = ramps[configuration] ?? ramps[0]!;
  const count = 2 ** pegCount;
  return Array.from({ length: count }, (_, value) => (value === 0 ? DISPLAY_OFF : ramp(value, count)));
}
