import type { BitRows } from './bit-rows';

/** The lanes in which a Delayer's input has differed from its output since the same tick. */
interface Count {
  lanes: Int32Array;
  endTick: number;
}

const hasAny = (lanes: Int32Array) => lanes.some((word) => word !== 0);

/** The Delayers that are counting in any lane, by part. */
export class LaneDelayers {
  private readonly counts = new Map<number, Count[]>();
  /** By tick. A part stays listed though its count is broken off. */
  private readonly alarms = new Map<number, number[]>();

  constructor(private readonly rows: BitRows) {}

  /** Infinity if none is counting. */
  get nextTick(): number {
    let first = Infinity;
    for (const counts of this.counts.values()) first = Math.min(first, counts[0]!.endTick);
    return first;
  }

  get isCounting(): boolean {
    return this.counts.size > 0;
  }

  clear(): void {
    this.counts.clear();
    this.alarms.clear();
  }

  takeDue(tick: number): number[] {
    const due = this.alarms.get(tick) ?? [];
    this.alarms.delete(tick);
    return due;
  }

  /** Whether the output changed. */
  act(part: number, input: number, output: number, delayTicks: number, tick: number): boolean {
    const { rows } = this;
    rows.xor(rows.scratch, input, output);
    const uncounted = rows.wordsOf(rows.scratch);
    const counts = (this.counts.get(part) ?? []).filter(({ lanes }) => {
      for (let word = 0; word < lanes.length; word++) uncounted[word]! ^= lanes[word]! &= uncounted[word]!;
      return hasAny(lanes);
    });
    if (rows.differ(rows.scratch, rows.off)) {
      const endTick = tick + delayTicks - 1;
      counts.push({ lanes: uncounted.slice(), endTick });
      if (!this.alarms.get(endTick)?.push(part)) this.alarms.set(endTick, [part]);
    }
    const ended = counts[0]?.endTick === tick ? counts.shift() : undefined;
    if (counts.length > 0) this.counts.set(part, counts);
    else this.counts.delete(part);
    if (!ended) return false;
    uncounted.set(ended.lanes);
    return rows.xor(output, output, rows.scratch);
  }

  *countingLanes(): Iterable<Int32Array> {
    for (const counts of this.counts.values()) for (const { lanes } of counts) yield lanes;
  }
}
