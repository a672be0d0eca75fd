import fc from 'fast-check';

/** Random pairs of 16-bit factors with their products, a bit to a column, low bits first. */
export function productsCsv(inputs: string[], outputs: string[], count: number): string {
  const factor = fc.noBias(fc.nat(0xffff));
  const bitsOf = (value: number, length: number) => Array.from({ length }, (_, bit) => (value >>> bit) & 1);
  const rows = fc.sample(fc.tuple(factor, factor), { seed: 1, numRuns: count });
  return [
    [...inputs, ...outputs],
    ...rows.map(([a, b]) => [...bitsOf(a, 16), ...bitsOf(b, 16), ...bitsOf(a * b, 32)]),
  ].join('\n');
}
