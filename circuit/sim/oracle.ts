function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** 0 or 1. A hash rather than a stream, so that it does not depend on the order in which parts are run. */
export function oracleAnswer(seed: number, address: number, tick: number): number {
  return mix(mix(mix(seed + 0x9e3779b9) ^ address) + tick) >>> 31;
}
