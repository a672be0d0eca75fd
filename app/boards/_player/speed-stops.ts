import { FASTEST_FIXED, type Speed } from '@/circuit/player/tick-clock';

export const SPEED_STOPS = [
  1,
  2,
  5,
  10,
  15,
  20,
  30,
  60,
  100,
  300,
  1000,
  3000,
  10_000,
  100_000,
  FASTEST_FIXED,
  Infinity,
];

export const nextSpeed = (speed: Speed, direction: 1 | -1): Speed =>
  (direction > 0 ? SPEED_STOPS.find((stop) => stop > speed) : SPEED_STOPS.findLast((stop) => stop < speed)) ?? speed;
