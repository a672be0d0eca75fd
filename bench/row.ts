/** One workload, run by us and by a peer in the same run. Higher is better. */
export interface Row {
  workload: string;
  unit: string;
  peer: string;
  ours: number;
  theirs: number;
}
