export type Point = readonly [number, number, number];

/** Where a board is heard from, in its tiles. */
export interface Listener {
  position: Point;
  /** A unit vector to the right of the picture. */
  right: Point;
  /** Sounds within this are at full volume. */
  reach: number;
}

/** The camera's lens is long, so true angles would leave everything near the middle. */
const STEREO_WIDTH = 1.8;
const MAX_PAN = 0.9;
const MIN_REACH_TILES = 10;
/** No voice of a tune is lost, however far away it is. */
const MIN_GAIN = 0.15;

const distanceBetween = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

/** The nearest sound is at full volume, up to `earshot`: zooming in picks parts out, and makes none louder. */
export function reachFrom(position: Point, sounds: readonly { position: Point }[], earshot: number): number {
  const nearest = sounds.reduce((least, sound) => Math.min(least, distanceBetween(position, sound.position)), earshot);
  return Math.max(MIN_REACH_TILES, nearest);
}

/** `pan` is from -1, left, to 1. Without a listener, every sound comes from the middle. */
export function placementOf(at: Point, listener: Listener | undefined): { pan: number; gain: number } {
  if (!listener) return { pan: 0, gain: 1 };
  const { position, right, reach } = listener;
  const distance = Math.max(reach, distanceBetween(at, position));
  const aside = (at[0] - position[0]) * right[0] + (at[1] - position[1]) * right[1] + (at[2] - position[2]) * right[2];
  return {
    pan: Math.max(-MAX_PAN, Math.min(MAX_PAN, (STEREO_WIDTH * aside) / distance)),
    gain: Math.max(MIN_GAIN, reach / distance),
  };
}
