import { Rings } from './rings';
import type { Wiring } from './wiring';
import { WorkList } from './work-list';

/**
 * The state of tracked clusters: one is on if a high output drives it, or reaches it over conducting links.
 *
 * Link k has two ends, 2k and 2k + 1. Each cluster keeps a list of the ends of its *conducting* links, so a flood
 * never looks at the open relays along a bus, and a relay switches in constant time.
 */
export class Clusters {
  readonly on: Uint8Array;
  /** The state last passed to the listener. */
  private readonly reported: Uint8Array;
  private readonly highDrivers: Int32Array;
  private readonly endCluster: Int32Array;
  /** Whether a signal can enter the link at this end. */
  private readonly endAdmits: Uint8Array;
  private readonly conducting: Rings;
  private readonly touched: WorkList;
  private readonly stack: Int32Array;

  /** All is off, and every relay is open. */
  constructor(private readonly wiring: Wiring) {
    const { tracked, linkEnds, probes } = wiring;
    const relayCount = probes.relays.items.length;
    this.on = new Uint8Array(tracked.length);
    this.reported = new Uint8Array(tracked.length);
    this.highDrivers = new Int32Array(tracked.length);
    this.endCluster = linkEnds;
    this.endAdmits = new Uint8Array(linkEnds.length).map((_, end) => +(end < 2 * relayCount || end % 2 === 0));
    this.conducting = new Rings(tracked.length, linkEnds.length);
    this.touched = new WorkList(tracked.length);
    this.stack = new Int32Array(tracked.length);
    this.setLinks(relayCount, linkEnds.length / 2, 1);
  }

  /** An output has turned on or off. */
  drive(output: number, on: number): void {
    const { start, items } = this.wiring.trackedTargets;
    for (let at = start[output]!; at < start[output + 1]!; at++) {
      const cluster = items[at]!;
      this.highDrivers[cluster]! += 2 * on - 1;
      if (this.highDrivers[cluster] === on) this.touched.add(cluster);
    }
  }

  /** The relays that share a probe have closed or opened. */
  switchRelays(group: number, conduct: number): void {
    const { start } = this.wiring.probes.relays;
    this.setLinks(start[group]!, start[group + 1]!, conduct);
  }

  /**
   * Turns off all that may have depended on a touched cluster, and then turns on again what can still be reached.
   * That order keeps a loop of links from holding itself on.
   */
  resolve(listener: { hearCluster(cluster: number, on: number): void }): void {
    const { touched, on, reported, highDrivers } = this;
    for (let index = 0; index < touched.length; index++) {
      const cluster = touched.items[index]!;
      if (on[cluster] && highDrivers[cluster] === 0) this.flood(cluster, 0);
    }
    for (let index = 0; index < touched.length; index++) {
      const cluster = touched.items[index]!;
      if (!on[cluster] && (highDrivers[cluster]! > 0 || this.isFed(cluster))) this.flood(cluster, 1);
    }
    while (touched.length > 0) {
      const cluster = touched.pop();
      if (reported[cluster] !== on[cluster]) listener.hearCluster(cluster, on[cluster]!);
      reported[cluster] = on[cluster]!;
    }
  }

  private setLinks(from: number, to: number, conduct: number): void {
    const { conducting, endCluster, on, touched } = this;
    for (let end = 2 * from; end < 2 * to; end++) {
      const cluster = endCluster[end]!;
      if (conduct) conducting.add(cluster, end);
      else conducting.remove(end);
      // Closing a link can only turn on an end that is off, and opening one can only do the reverse.
      if ((on[cluster]! ^ conduct) & on[endCluster[end ^ 1]!]!) touched.add(cluster);
    }
  }

  private isFed(cluster: number): boolean {
    const { next } = this.conducting;
    const head = this.conducting.headOf(cluster);
    for (let end = next[head]!; end !== head; end = next[end]!) {
      if (this.endAdmits[end ^ 1] && this.on[this.endCluster[end ^ 1]!]) return true;
    }
    return false;
  }

  /** Spreads a value downstream. Being off stops at a cluster that has a high driver of its own. */
  private flood(origin: number, value: number): void {
    const { on, stack, conducting, endCluster, endAdmits, highDrivers, touched } = this;
    on[origin] = value;
    stack[0] = origin;
    for (let depth = 1; depth > 0; ) {
      const head = conducting.headOf(stack[--depth]!);
      for (let end = conducting.next[head]!; end !== head; end = conducting.next[end]!) {
        const cluster = endCluster[end ^ 1]!;
        if (on[cluster] === value || !endAdmits[end] || (value === 0 && highDrivers[cluster]! > 0)) continue;
        on[cluster] = value;
        touched.add(cluster);
        stack[depth++] = cluster;
      }
    }
  }
}
