import type { Vector } from '@/circuit/parts/shape';

/** Where the camera is, in tiles on the game's axes. */
export interface Listener {
  position: Vector;
  /** A unit vector to the right of the picture. */
  right: Vector;
  /** From further away than this, the whole board fades. */
  earshot: number;
}

export interface Placement {
  /** From -1, left, to 1. */
  pan: number;
  gain: number;
}

export const CENTRED: Placement = { pan: 0, gain: 1 };

/** The camera's lens is long, so true angles would leave everything near the middle. */
const STEREO_WIDTH = 1.8;
const MAX_PAN = 0.9;
/** Parts nearer than this are all equally loud. */
const NEAR_TILES = 10;
/** No voice of a tune is lost, however far away it is. */
const MIN_GAIN = 0.15;

/** Loudness falls with distance, counted from the nearest part: zooming in picks parts out, and makes none louder. */
export function placeSounds(positions: Vector[], { position: ear, right, earshot }: Listener): Placement[] {
  const distances = positions.map(([x, y, z]) => Math.hypot(x - ear[0], y - ear[1], z - ear[2]));
  const nearest = distances.reduce((least, each) => Math.min(least, each), earshot);
  return positions.map(([x, y, z], index) => {
    const distance = Math.max(NEAR_TILES, distances[index]!);
    const aside = (x - ear[0]) * right[0] + (y - ear[1]) * right[1] + (z - ear[2]) * right[2];
    return {
      pan: Math.max(-MAX_PAN, Math.min(MAX_PAN, (STEREO_WIDTH * aside) / distance)),
      gain: Math.max(MIN_GAIN, Math.max(NEAR_TILES, nearest) / distance),
    };
  });
}
