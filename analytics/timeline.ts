import { addTo, type Counts } from './counts';
import type { TrafficDashboard } from './figures';
import type { Part } from './read-buckets';

/** Spreads parts over the steps of a chart. */
export class Timeline {
  private readonly steps;

  constructor(
    startsMs: number[],
    private readonly slotMs: number,
  ) {
    this.steps = startsMs.map((startMs) => ({ startMs, requests: 0, errors: 0, referrers: new Map() as Counts }));
  }

  add({ values, rollUp: { timeline } }: Part): void {
    timeline.slot.forEach((slot, cell) => {
      const step = this.stepAt(slot * this.slotMs);
      const requests = timeline.requests[cell] as number;
      step.requests += requests;
      step.errors += timeline.errors[cell] as number;
      addTo(step.referrers, values.referrer[timeline.origin[cell] as number] as string, requests);
    });
  }

  toPoints(leadingReferrers: string[]): TrafficDashboard['timeline'] {
    return this.steps.map(({ startMs, requests, errors, referrers }) => ({
      time: new Date(startMs).toISOString(),
      requests,
      errors,
      referrers: leadingReferrers.map((domain) => referrers.get(domain) ?? 0),
    }));
  }

  /** The last step that begins by then. The first takes a slot in whose middle the range begins. */
  private stepAt(ms: number) {
    let [low, high] = [0, this.steps.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.steps[middle]?.startMs as number) <= ms) low = middle;
      else high = middle - 1;
    }
    return this.steps[low] as (typeof this.steps)[number];
  }
}
