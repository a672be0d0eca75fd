import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { ROLL_UP_SLOT_MS } from '@/ingest/format/bucket';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { HeaderEvidence } from '@/ingest/format/missing-headers';
import type { TimeZone } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { addAll, addTo, type Counts, ranked } from './counts';
import type { TrafficReport } from './figures';
import { type Part, readParts } from './read-buckets';
import { type ReferrerClassifier, referrerClassifier } from './referrer-kind';
import { filtersInput, type Selection, selectionOf, timeInput, timeZoneInput } from './traffic-query';

/** Adds up what every report shows, from the parts that the caller feeds it. */
export class ReportTally {
  /** Of every kind, not only the external ones. */
  readonly referrers: Counts = new Map();
  private readonly statuses: Counts<number> = new Map();
  private readonly headers = new HeaderEvidence();
  private bytes = 0;
  private readonly slots: Counts<number> = new Map();

  constructor(
    private readonly selection: Selection,
    private readonly zone: TimeZone,
    private readonly slotMs: number,
  ) {}

  add(part: Part): void {
    const { bytes, counts, timeline } = part.rollUp;
    this.bytes += bytes;
    this.headers.add(part);
    addAll(this.statuses, part.values.status, counts.route);
    addAll(this.referrers, part.values.referrer, counts.origin);
    addAll(this.slots, timeline.slot, timeline.requests);
  }

  toReport({ kindOf, knowsOwnHosts }: ReferrerClassifier): TrafficReport {
    const days: Counts = new Map();
    for (const [slot, count] of this.slots) addTo(days, this.zone.dateOf(slot * this.slotMs), count);
    const external = ranked(this.referrers).filter(([domain]) => kindOf(domain) === 'external');
    return {
      requests: [...days.values()].reduce((sum, count) => sum + count, 0),
      bytes: this.bytes,
      statuses: Object.fromEntries(this.statuses),
      days: Object.fromEntries([...days].sort()),
      referrers: Object.fromEntries(external),
      needsSite: !knowsOwnHosts && external.length > 0,
      missingHeaders: this.selection.filters.size === 0 ? this.headers.missing : [],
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
