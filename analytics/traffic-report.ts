import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { ROLL_UP_SLOT_MS } from '@/ingest/format/bucket';
import { parseInput } from '@/platform/parse-input';
import type { TrafficReport } from './figures';
import { type Part, readParts, whileMongoAnswers } from './read-buckets';
import { type ReferrerKind, referrerClassifier } from './referrer-kind';
import { addTo, type Counts, ranked, Tally } from './tally';
import type { TimeZone } from './time-zone';
import { filtersInput, type Selection, selectionOf, timeInput, timeZoneInput } from './traffic-query';

/** Adds up what every report shows, from the parts that the caller feeds it. */
export class ReportTally {
  readonly tally = new Tally(['status', 'referrer']);
  private readonly slots: Counts<number> = new Map();

  constructor(
    private readonly selection: Selection,
    private readonly zone: TimeZone,
    private readonly slotMs: number,
  ) {}

  add(part: Part): void {
    this.tally.add(part);
    const { slot, requests } = part.rollUp.timeline;
    slot.forEach((slotNumber, cell) => {
      addTo(this.slots, slotNumber, requests[cell] as number);
    });
  }

  toReport(kindOf: (domain: string) => ReferrerKind): TrafficReport {
    const { requests, bytes, by, headers } = this.tally;
    const days: Counts = new Map();
    for (const [slot, count] of this.slots) addTo(days, this.zone.dateOf(slot * this.slotMs), count);
    return {
      requests,
      bytes,
      statuses: Object.fromEntries(by.status),
      days: Object.fromEntries([...days].sort()),
      referrers: Object.fromEntries(ranked(by.referrer).filter(([domain]) => kindOf(domain) === 'external')),
      missingHeaders: this.selection.filters.size === 0 ? headers.missing : [],
    };
  }
}

const reportInput = z.object({
  from: timeInput.optional(),
  to: timeInput.optional(),
  timezone: timeZoneInput,
  filter: filtersInput,
});

const END_OF_TIME_MS = Date.UTC(10_000, 0);

/** By default over all time and all requests, bots included. */
export async function trafficReport(viewer: Viewer, input: z.input<typeof reportInput> = {}): Promise<TrafficReport> {
  requireRole(viewer, 'staff');
  const { from, to, timezone, filter } = parseInput(reportInput, input);
  const selection = selectionOf(from?.(timezone) ?? -END_OF_TIME_MS, to?.(timezone) ?? END_OF_TIME_MS, filter);
  return whileMongoAnswers(async () => {
    const report = new ReportTally(selection, timezone, ROLL_UP_SLOT_MS);
    for await (const part of readParts(selection)) report.add(part);
    return report.toReport(await referrerClassifier());
  });
}
