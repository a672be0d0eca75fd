import { SLOT_MS } from '@/ingest/format/summary';
import { FEWEST_FAILURES, LONGEST_SILENCE_MS } from './detect-outages';
import type { SlotTally } from './route-history';

/** Slots whose sums allow an outage, so that their single requests are worth reading. */
export interface Suspect {
  /** With the nearest slot on each side in which the service answered. */
  toRead: SlotTally[];
  /** Deep inside a long outage, where the sums say all. */
  allFailed: SlotTally[];
}

/** A minute's failures are this share of a slot, even when they straddle two. */
const LEAST_SHARE = 0.03;
const SURE_SHARE = 0.9;
const EDGE_SLOTS = 4;

export const failuresOf = ({ error, gateway, unrouted }: SlotTally) => error + gateway + unrouted;
const failedShare = (tally: SlotTally) => failuresOf(tally) / (failuresOf(tally) + tally.ok);

export function suspectSlots(tallies: SlotTally[]): Suspect[] {
  const slots = tallies.filter((tally) => failuresOf(tally) + tally.ok > 0);
  const usualShare = Float64Array.from(slots, failedShare).sort()[slots.length >> 1] ?? 0;
  const threshold = Math.min(SURE_SHARE, LEAST_SHARE + 2 * usualShare);
  const isSuspect = (tally: SlotTally | undefined) => tally !== undefined && failedShare(tally) >= threshold;
  const slotsApart = (index: number) => (slots[index]?.slot as number) - (slots[index - 1]?.slot as number);

  const suspects: Suspect[] = [];
  for (let from = 0; from < slots.length; from++) {
    if (!isSuspect(slots[from])) continue;
    let to = from + 1;
    while (isSuspect(slots[to]) && slotsApart(to) * SLOT_MS <= LONGEST_SILENCE_MS) to++;
    const run = slots.slice(from, to);
    const isDeep = (at: number) =>
      at >= EDGE_SLOTS && at < run.length - 1 && run.slice(at - EDGE_SLOTS, at + 2).every((tally) => tally.ok === 0);
    const neighbours = [slots[from - 1], slots[to]].filter((tally): tally is SlotTally => !!tally && !isSuspect(tally));
    if (run.reduce((sum, tally) => sum + failuresOf(tally), 0) >= FEWEST_FAILURES) {
      suspects.push({
        toRead: [...run.filter((_, at) => !isDeep(at)), ...neighbours].sort((a, b) => a.slot - b.slot),
        allFailed: run.filter((_, at) => isDeep(at)),
      });
    }
    from = to - 1;
  }
  return suspects;
}

/** Whether requests that match no router are everyday for it, as when a host has routers for only some paths. */
export function isPartlyRouted(slots: SlotTally[]): boolean {
  const answered = slots.filter(({ ok }) => ok > 0);
  const mixed = answered.filter(({ unrouted }) => unrouted > 0).length;
  return mixed >= Math.max(6, 0.02 * answered.length);
}
