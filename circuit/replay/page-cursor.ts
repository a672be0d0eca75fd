import type { LogPage } from '@/circuit/sim/change-log';
import { LANES, LOG } from '@/circuit/sim/kernel/layout';
import type { Taps } from '@/circuit/sim/taps';

/**
 * Walks through pages of the log, tick by tick, and follows some of the recorded nets. It knows a net by its *place*
 * in `Taps.nets`. A net is on while its count of high sources is not 0.
 */
export class PageCursor {
  /** 0 or 1, by place. */
  readonly states: Uint8Array;
  /** The first `changeCount` of these changed in the last step. */
  readonly changed: Int32Array;
  changeCount = 0;
  /** The tick of the next step. No followed net changes before it. */
  nextTick = Infinity;
  private readonly counts: Int32Array;
  private readonly isFollowed: Uint8Array;
  private readonly isListed: Uint8Array;
  /** By tap: the lanes that a followed net reads, and their outputs. */
  private readonly followedLanes: Uint16Array;
  private readonly lanes: Uint16Array;
  private entries: Int32Array = new Int32Array();
  private firstTick = 0;
  private at = 0;

  constructor(private readonly taps: Taps) {
    const { length } = taps.nets;
    [this.states, this.isFollowed, this.isListed] = [
      new Uint8Array(length),
      new Uint8Array(length),
      new Uint8Array(length),
    ];
    [this.changed, this.counts] = [new Int32Array(length), new Int32Array(length)];
    [this.followedLanes, this.lanes] = [new Uint16Array(taps.blocks.length), new Uint16Array(taps.blocks.length)];
  }

  /** Follows these places, and gives them their states in this tick of the page. */
  open({ firstTick, firstLanes, entries }: LogPage, places: Iterable<number>, tick = firstTick): void {
    const { counts, followedLanes, isFollowed } = this;
    for (const array of [counts, followedLanes, isFollowed]) array.fill(0);
    this.lanes.set(firstLanes);
    for (const place of places) {
      if (isFollowed[place]) continue;
      isFollowed[place] = 1;
      for (const source of this.taps.sources[place]!) {
        followedLanes[source >> 4]! |= 1 << (source & 15);
        counts[place]! += (firstLanes[source >> 4]! >> (source & 15)) & 1;
      }
      this.states[place] = +(counts[place]! > 0);
    }
    [this.entries, this.firstTick] = [entries, firstTick];
    this.findNext(0);
    while (this.nextTick <= tick) this.step();
  }

  /** Stops following a place, so that its entries cost next to nothing. */
  drop(place: number): void {
    const { start, items } = this.taps.readers;
    this.isFollowed[place] = 0;
    for (const source of this.taps.sources[place]!) {
      let isRead = 0;
      for (let reader = start[source]!; reader < start[source + 1]!; reader++)
        isRead |= this.isFollowed[items[reader]!]!;
      if (!isRead) this.followedLanes[source >> 4]! &= ~(1 << (source & 15));
    }
  }

  /** Applies the changes of `nextTick`. */
  step(): void {
    const { entries, followedLanes, lanes, counts, changed, isListed, states, isFollowed } = this;
    const { start, items } = this.taps.readers;
    let listed = 0;
    let { at } = this;
    for (; at < entries.length && entries[at]! >= 0; at++) {
      const tap = entries[at]! >> LANES;
      const flipped = entries[at]! & followedLanes[tap]!;
      lanes[tap]! ^= flipped;
      for (let bits = flipped; bits !== 0; bits &= bits - 1) {
        const lane = 31 - Math.clz32(bits & -bits);
        const source = LANES * tap + lane;
        for (let reader = start[source]!; reader < start[source + 1]!; reader++) {
          const place = items[reader]!;
          counts[place]! += 2 * ((lanes[tap]! >> lane) & 1) - 1;
          if (!isListed[place]) changed[listed++] = place;
          isListed[place] = 1;
        }
      }
    }
    // One driver may have taken over from another.
    this.changeCount = 0;
    for (let index = 0; index < listed; index++) {
      const place = changed[index]!;
      isListed[place] = 0;
      if (!isFollowed[place] || states[place] === +(counts[place]! > 0)) continue;
      states[place]! ^= 1;
      changed[this.changeCount++] = place;
    }
    this.findNext(at);
  }

  /** Without a branch that cannot be predicted: a mark has no lanes, as it is read with a mask of 0. */
  private findNext(from: number): void {
    const { entries, followedLanes } = this;
    let at = from;
    for (; at < entries.length; at++) {
      const entry = entries[at]!;
      const change = entry & ~(entry >> 31);
      if (change & followedLanes[change >> LANES]!) break;
    }
    this.at = at;
    if (at === entries.length) this.nextTick = Infinity;
    else {
      while (entries[at]! >= 0) at--;
      this.nextTick = this.firstTick + (entries[at]! & ~LOG.markBit);
    }
  }
}
