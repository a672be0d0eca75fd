import { lengthOf } from '@/circuit/sim/lists';
import type { BitRows } from './bit-rows';
import type { LaneWiring } from './lane-wiring';
import { WorkSet } from './work-set';

/** For each cluster that a link leads to or from, a row from `firstRow` on to hold its state of the tick before. */
export function spareRowsOf({ linksIn, linksOut }: LaneWiring, firstRow: number) {
  let end = firstRow;
  const spareRows = linksIn.start
    .subarray(1)
    .map((_, cluster) => (lengthOf(linksIn, cluster) + lengthOf(linksOut, cluster) > 0 ? end++ : -1));
  return { spareRows, end };
}

/**
 * The second half of a tick, in all lanes. A touched cluster, and all that it reaches over links that conduct in any
 * lane, falls back to its own drivers. On-states then spread again, so a loop of links cannot hold itself on.
 */
export class LaneClusters {
  readonly touched: WorkSet;
  /** By row: 0 if a link that it switches is open in every lane. */
  readonly conducts: Uint8Array;
  private readonly region: WorkSet;
  private readonly fronts: [WorkSet, WorkSet];

  constructor(
    private readonly rows: BitRows,
    private readonly wiring: LaneWiring,
    private readonly spareRows: Int32Array,
    private readonly onChange: (cluster: number) => void,
  ) {
    const clusterSet = () => new WorkSet(spareRows.length);
    [this.touched, this.region, this.fronts] = [clusterSet(), clusterSet(), [clusterSet(), clusterSet()]];
    this.conducts = wiring.saved.slice();
  }

  resolve(): void {
    const { rows, touched, region, spareRows, conducts } = this;
    const { start, items } = this.wiring.linksOut;
    for (let index = 0; index < touched.count; index++) {
      const cluster = touched.items[index]!;
      if (spareRows[cluster]! < 0) {
        if (this.drive(cluster)) this.onChange(cluster);
        continue;
      }
      rows.copy(spareRows[cluster]!, cluster);
      // A power rail would otherwise draw the whole board in.
      if (!this.drive(cluster) && !rows.differ(cluster, rows.on)) continue;
      region.add(cluster);
      for (let at = start[cluster]!; at < start[cluster + 1]!; at += 2) {
        if (conducts[items[at + 1]!]) touched.add(items[at]!);
      }
    }
    touched.clear();
    this.feedRegion();
    this.spread();
    for (let index = 0; index < region.count; index++) {
      const cluster = region.items[index]!;
      if (rows.differ(cluster, spareRows[cluster]!)) this.onChange(cluster);
    }
    region.clear();
  }

  private drive(cluster: number): boolean {
    const { rows } = this;
    const { start, items } = this.wiring.drivers;
    const [first, last] = [start[cluster]!, start[cluster + 1]! - 1];
    if (last <= first) return rows.copy(cluster, last < first ? rows.off : items[first]!);
    let others = items[first]!;
    for (let at = first + 1; at < last; at++) {
      rows.or(rows.scratch, others, items[at]!);
      others = rows.scratch;
    }
    return rows.or(cluster, others, items[last]!);
  }

  /** From the clusters around it, which keep their states. */
  private feedRegion(): void {
    const { rows, region, conducts } = this;
    const { start, items } = this.wiring.linksIn;
    for (let index = 0; index < region.count; index++) {
      const cluster = region.items[index]!;
      for (let at = start[cluster]!; at < start[cluster + 1]!; at += 2) {
        if (conducts[items[at + 1]!] && !region.has(items[at]!)) rows.feed(cluster, items[at]!, items[at + 1]!);
      }
      this.fronts[0].add(cluster);
    }
  }

  /** In rounds, so that a bus passes on what all its Relays bring at once. */
  private spread(): void {
    const { rows, conducts } = this;
    const { start, items } = this.wiring.linksOut;
    for (let [front, next] = this.fronts; front.count > 0; [front, next] = [next, front]) {
      for (let index = 0; index < front.count; index++) {
        const cluster = front.items[index]!;
        for (let at = start[cluster]!; at < start[cluster + 1]!; at += 2) {
          if (conducts[items[at + 1]!] && rows.feed(items[at]!, cluster, items[at + 1]!)) next.add(items[at]!);
        }
      }
      front.clear();
    }
  }
}
