import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { NOT_LOGGED } from '@/ingest/format/dimensions';
import { type Header, missingAmong } from '@/ingest/format/missing-headers';
import { ALL_TIME, SLOT_MS } from '@/ingest/format/summary';
import { ListTally } from '@/ingest/format/summary-lists';
import { StepTally } from '@/ingest/format/summary-steps';
import type { TimeZone } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { breakdownOf, type Lists } from './breakdowns';
import { addTo, type Counts } from './counts';
import type { BreakdownRow, TrafficReport } from './figures';
import { readTraffic } from './read-traffic';
import { type ReferrerClassifier, referrerClassifier } from './referrer-kind';
import { choiceInput, type Selection, selectionOf, timeInput } from './traffic-query';

const asRecord = (rows: BreakdownRow[]) => Object.fromEntries(rows.map((row) => [row.value, row.requests]));

function missingHeaders(lists: Lists, requests: number): Header[] {
  const without = (name: 'referrer' | 'browser' | 'bot', value = '') => lists[name].counted.get(value)?.requests ?? 0;
  const fromBrowsers = requests - without('browser');
  const withReferrer = requests - without('referrer') - without('referrer', NOT_LOGGED);
  return missingAmong({
    requests,
    withReferrer,
    fromBrowsers,
    withAgent: fromBrowsers + requests - without('bot'),
  });
}

function requestsByDay(bySlot: Counts<number>, slotMs: number, zone: TimeZone): Counts {
  const days: Counts = new Map();
  let [day, endMs] = ['', Number.NEGATIVE_INFINITY];
  for (const slot of new Int32Array(bySlot.keys()).sort()) {
    const ms = slot * slotMs;
    if (ms >= endMs) [day, endMs] = [zone.dateOf(ms), zone.startOfDay(ms, 1)];
    addTo(days, day, bySlot.get(slot) as number);
  }
  return days;
}

interface Tallied {
  selection: Selection;
  steps: StepTally;
  slotMs: number;
  lists: Lists;
  own: ReferrerClassifier;
  zone: TimeZone;
}

/** What the command and the dashboard both show. */
export function reportOf(tallied: Tallied, referrers: BreakdownRow[]): TrafficReport {
  const { selection, steps, slotMs, lists, own, zone } = tallied;
  const { requests, bytes } = steps.total;
  return {
    requests,
    bytes,
    statuses: asRecord(breakdownOf('status', tallied).rows),
    days: Object.fromEntries(requestsByDay(steps.requestsBySlot, slotMs, zone)),
    referrers: asRecord(referrers),
    needsSite: !own.knowsOwnHosts && referrers.length > 0,
    missingHeaders: selection.filters.size === 0 ? missingHeaders(lists, requests) : [],
  };
}

const reportInput = z.object({ from: timeInput.optional(), to: timeInput.optional(), ...choiceInput.shape });
export type ReportInput = z.input<typeof reportInput>;

/** By default all time and all requests, bots included. */
export function parseReportInput(input: ReportInput) {
  const query = parseInput(reportInput, input);
  const zone = query.timezone;
  const [fromMs, toMs] = [query.from?.(zone), query.to?.(zone)];
  const range = {
    fromMs: fromMs ?? Math.min(ALL_TIME.fromMs, (toMs ?? 1) - 1),
    toMs: toMs ?? Math.max(ALL_TIME.toMs, (fromMs ?? 0) + 1),
  };
  return { selection: selectionOf(range, query), zone };
}

/** Exact and complete: where a summary has dropped rare referrers, it reads the requests. */
export async function trafficReport(viewer: Viewer, input: ReportInput = {}): Promise<TrafficReport> {
  requireRole(viewer, 'staff');
  const { selection, zone } = parseReportInput(input);
  return whileMongoAnswers(async () => {
    const own = await referrerClassifier();
    const steps = new StepTally();
    const counted = new ListTally(['status', 'referrer', 'browser', 'bot'], {
      isComplete: true,
      mostValues: Number.POSITIVE_INFINITY,
    });
    await readTraffic(selection, [steps, counted], { own });
    const tallied = { selection, steps, slotMs: SLOT_MS, lists: counted.lists as Lists, own, zone };
    return reportOf(tallied, breakdownOf('referrer', tallied).rows);
  });
}
