import { type Board, partOf } from '@/circuit/parts/board';
import { linkedClusters } from './wiring';
import { WorkList } from './work-list';

const NONE = -1;

/**
 * The state of tracked clusters: one is on if a high output drives it, or reaches it over conducting links.
 *
 * The link of component c has two ends, 2c and 2c + 1. Each cluster keeps a doubly linked list of the ends of its
 * *conducting* links, so a flood never looks at the open relays along a bus, and a relay switches in constant time.
 */
export class Clusters {
  readonly on: Uint8Array;
  /** The state last passed to `onChange`. */
  private readonly reported: Uint8Array;
  private readonly highDrivers: Int32Array;
  private readonly firstEnd: Int32Array;
  private readonly endCluster: Int32Array;
  /** Whether a signal can enter the link at this end. */
  private readonly endAdmits: Uint8Array;
  private readonly nextEnd: Int32Array;
  private readonly previousEnd: Int32Array;
  private readonly conducts: Uint8Array;
  private readonly touched: WorkList;
  private readonly stack: Int32Array;

  constructor(
    board: Board,
    private readonly onChange: (cluster: number, on: number) => void,
  ) {
    const { clusterCount } = board;
    const { count } = board.save.components;
    this.on = new Uint8Array(clusterCount);
    this.reported = new Uint8Array(clusterCount);
    this.highDrivers = new Int32Array(clusterCount);
    this.firstEnd = new Int32Array(clusterCount).fill(NONE);
    this.endCluster = new Int32Array(2 * count);
    this.endAdmits = new Uint8Array(2 * count);
    this.nextEnd = new Int32Array(2 * count);
    this.previousEnd = new Int32Array(2 * count);
    this.conducts = new Uint8Array(count);
    this.touched = new WorkList(clusterCount);
    this.stack = new Int32Array(clusterCount);

    for (let component = 0; component < count; component++) {
      const ends = linkedClusters(board, component);
      if (!ends) continue;
      this.endCluster.set(ends, 2 * component);
      this.endAdmits[2 * component] = 1;
      if (partOf(board, component).behaviour === 'relay') this.endAdmits[2 * component + 1] = 1;
      else this.setLink(component, 1);
    }
  }

  /** One of the cluster's drivers has turned on or off. */
  drive(cluster: number, on: number): void {
    this.highDrivers[cluster]! += 2 * on - 1;
    if (this.highDrivers[cluster] === on) this.touched.add(cluster);
  }

  setLink(component: number, conducts: number): void {
    if (this.conducts[component] === conducts) return;
    this.conducts[component] = conducts;
    const { firstEnd, nextEnd, previousEnd, endCluster, on } = this;
    for (let end = 2 * component; end < 2 * component + 2; end++) {
      const cluster = endCluster[end]!;
      const previous = conducts ? NONE : previousEnd[end]!;
      const next = conducts ? firstEnd[cluster]! : nextEnd[end]!;
      nextEnd[end] = next;
      previousEnd[end] = previous;
      if (next !== NONE) previousEnd[next] = conducts ? end : previous;
      if (previous === NONE) firstEnd[cluster] = conducts ? end : next;
      else nextEnd[previous] = next;
      // Closing a link can only turn on an end that is off, and opening one can only do the reverse.
      if (on[cluster] !== conducts && on[endCluster[end ^ 1]!]) this.touched.add(cluster);
    }
  }

  /**
   * Turns off all that may have depended on a touched cluster, and then turns on again what can still be reached.
   * That order keeps a loop of links from holding itself on.
   */
  resolve(): void {
    const { touched, on, highDrivers } = this;
    for (let index = 0; index < touched.length; index++) {
      const cluster = touched.items[index]!;
      if (on[cluster] && highDrivers[cluster] === 0) this.flood(cluster, 0);
    }
    for (let index = 0; index < touched.length; index++) {
      const cluster = touched.items[index]!;
      if (!on[cluster] && (highDrivers[cluster]! > 0 || this.isFed(cluster))) this.flood(cluster, 1);
    }
    touched.drain(this.report);
  }

  private readonly report = (cluster: number): boolean => {
    const on = this.on[cluster]!;
    if (this.reported[cluster] !== on) this.onChange(cluster, on);
    this.reported[cluster] = on;
    return false;
  };

  private isFed(cluster: number): boolean {
    for (let end = this.firstEnd[cluster]!; end !== NONE; end = this.nextEnd[end]!) {
      if (this.endAdmits[end ^ 1] && this.on[this.endCluster[end ^ 1]!]) return true;
    }
    return false;
  }

  /** Spreads a value downstream. Being off stops at a cluster that has a high driver of its own. */
  private flood(origin: number, value: number): void {
    const { on, stack, firstEnd, nextEnd, endCluster, endAdmits, highDrivers, touched } = this;
    on[origin] = value;
    stack[0] = origin;
    for (let depth = 1; depth > 0; ) {
      for (let end = firstEnd[stack[--depth]!]!; end !== NONE; end = nextEnd[end]!) {
        const cluster = endCluster[end ^ 1]!;
        if (on[cluster] === value || !endAdmits[end] || (value === 0 && highDrivers[cluster]! > 0)) continue;
        on[cluster] = value;
        touched.add(cluster);
        stack[depth++] = cluster;
      }
    }
  }
}
