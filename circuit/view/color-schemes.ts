import { SIGNAL_COLORS } from './boxes';

/** How wires and pegs show their state. Colours are 0xRRGGBB. */
export interface ColorScheme {
  off: number;
  on: number;
  glow: number;
  highlight: number;
  /** How many times as thick a live wire is as a dead one. */
  liveThickness: number;
}

/** In all but the game's own, a live wire is far lighter than a dead one, and twice as thick. */
export const COLOR_SCHEMES = {
  game: { ...SIGNAL_COLORS, glow: SIGNAL_COLORS.on, highlight: 0x35e0ff, liveThickness: 1 },
  redGreen: { off: 0x0a1a4a, on: 0xffdd33, glow: 0xffb000, highlight: 0x3d9bff, liveThickness: 2 },
  blueYellow: { off: 0x04201f, on: 0xffa3b5, glow: 0xff2450, highlight: 0x00d5d5, liveThickness: 2 },
  // A dark glow keeps a white wire in sight on a white board.
  monochrome: { off: 0x000000, on: 0xffffff, glow: 0x000000, highlight: 0x35e0ff, liveThickness: 2 },
} as const satisfies Record<string, ColorScheme>;

export type SchemeName = keyof typeof COLOR_SCHEMES;

/** Red, green and blue, from 0 to 1. */
export const channelsOf = (color: number) =>
  [(color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255] as const;

export const hexColor = (color: number) => `#${color.toString(16).padStart(6, '0')}`;
