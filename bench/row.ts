/** One workload, run by us and by a peer in the same run. Higher is better. */
export interface Row {
  workload: string;
  unit: string;
  peer: string;
  ours: number;
  theirs: number;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
