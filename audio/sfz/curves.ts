/** A response sampled at the 128 values of a velocity or a controller. */
export type Curve = Float32Array;

/** Straight lines through the given points, from (0, 0) to (127, 1) unless those ends are given too. */
export function curveThrough(given: Iterable<readonly [number, number]>): Curve {
  const points = [...new Map([[0, 0], [127, 1], ...given])].sort(([a], [b]) => a - b);
  const curve = new Float32Array(128);
  for (let index = 1; index < points.length; index++) {
    const [fromX, fromY] = points[index - 1]!;
    const [toX, toY] = points[index]!;
    for (let x = fromX; x <= toX; x++) curve[x] = fromY + ((toY - fromY) * (x - fromX)) / (toX - fromX);
  }
  return curve;
}

/** The curves 0 to 6 that every instrument has: linear, bipolar, both inverted, square, and two square roots. */
export const standardCurves = (): Curve[] =>
  [
    (x: number) => x,
    (x: number) => 2 * x - 1,
    (x: number) => 1 - x,
    (x: number) => 1 - 2 * x,
    (x: number) => x * x,
    Math.sqrt,
    (x: number) => Math.sqrt(1 - x),
  ].map((shape) => Float32Array.from({ length: 128 }, (_, x) => shape(x / 127)));
