import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { ROLL_UP_SLOT_MS } from '@/ingest/format/bucket';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { MINUTE_MS } from '@/platform/days';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import type { TrafficDashboard } from './figures';
import { listBuckets, type Part, readParts } from './read-buckets';
import { referrerClassifier } from './referrer-kind';
import { daysAround, PRESETS, type Preset, presetRange, type Range, stepFor, stepStarts } from './time-range';
import { Timeline } from './timeline';
import { TopPaths } from './top-paths';
import { filtersInput, selectionOf, timeInput, timeZoneInput } from './traffic-query';
import { ReportTally } from './traffic-report';

const DEFAULT_PRESET = '7d';
const TOP_REFERRERS = 500;
const LEADING_REFERRERS = 5;
const [EARLIEST_MS, LATEST_MS] = [Date.UTC(1970, 0, 2), Date.UTC(2300, 0)];

export const dashboardInput = z.object({
  range: z.enum(PRESETS).optional(),
  from: timeInput.optional(),
  to: timeInput.optional(),
  through: timeInput.optional().describe('The last day, which is included, unlike `to`'),
  timezone: timeZoneInput,
  filter: filtersInput,
});

type Query = z.output<typeof dashboardInput>;

async function chooseRange({ range, from, to, through, timezone: zone }: Query, nowMs: number) {
  const stored = await listBuckets(EARLIEST_MS, LATEST_MS);
  const firstMs = stored.reduce(
    (ms, bucket) => Math.min(ms, bucket.from.getTime()),
    stored[0]?.from.getTime() ?? nowMs,
  );
  const lastMs = stored.reduce((ms, bucket) => Math.max(ms, bucket.to.getTime()), firstMs);
  const all = daysAround(firstMs, lastMs, zone);
  const choice = (chosen: Range, preset: Preset | null, isStandIn = false) => ({
    ...chosen,
    preset,
    isStandIn,
    hasTraffic: stored.length > 0,
  });

  if (from || to || through) {
    const endMs = to?.(zone) ?? (through && zone.startOfDay(through(zone), 1));
    const fromMs = from?.(zone) ?? Math.min(all.fromMs, zone.startOfDay((endMs as number) - 1));
    const toMs = endMs ?? zone.startOfDay(Math.max(fromMs, lastMs), 1);
    if (fromMs < EARLIEST_MS || toMs > LATEST_MS) throw new Refusal('invalid', 'Choose dates between 1971 and 2299.');
    return choice({ fromMs, toMs }, null);
  }
  if (range) return choice(range === 'all' ? all : presetRange(range, nowMs, zone), range);
  const recent = presetRange(DEFAULT_PRESET, nowMs, zone);
  const hasRecent = stored.some(
    (bucket) => bucket.to.getTime() >= recent.fromMs && bucket.from.getTime() < recent.toMs,
  );
  if (hasRecent || stored.length === 0) return choice(recent, DEFAULT_PRESET);
  return choice({ fromMs: Math.max(all.fromMs, zone.startOfDay(lastMs, -30)), toMs: all.toMs }, null, true);
}

function addVisitors(visitors: Set<number>, { values, rollUp }: Part): void {
  rollUp.counts.client.forEach((count, entry) => {
    if (count > 0 && !values.bot[entry]) visitors.add(values.visitor[entry] as number);
  });
}

async function readDashboard(query: Query, nowMs: number): Promise<TrafficDashboard> {
  const { timezone: zone } = query;
  const { fromMs, toMs, preset, isStandIn, hasTraffic } = await chooseRange(query, nowMs);
  const selection = selectionOf(fromMs, toMs, query.filter);
  const step = stepFor(selection);
  const slotMs = step === 'minute' ? MINUTE_MS : ROLL_UP_SLOT_MS;

  const totals = new ReportTally(selection, zone, slotMs);
  const paths = new TopPaths();
  const timeline = new Timeline(stepStarts(selection, step, zone), slotMs);
  const visitors = new Set<number>();
  for await (const part of readParts(selection, slotMs)) {
    for (const sums of [totals, paths, timeline]) sums.add(part);
    addVisitors(visitors, part);
  }

  const classifier = await referrerClassifier();
  const report = totals.toReport(classifier);
  const referrerKinds = { external: 0, internal: 0, direct: 0, notLogged: 0 };
  for (const [domain, count] of totals.referrers) referrerKinds[classifier.kindOf(domain)] += count;
  const referrers = Object.entries(report.referrers);
  const leadingReferrers = referrers.slice(0, LEADING_REFERRERS).map(([domain]) => domain);
  const [from, to] = [new Date(fromMs).toISOString(), new Date(toMs).toISOString()];
  const [firstDay, lastDay] = [zone.dateOf(fromMs), zone.dateOf(toMs - 1)];
  return {
    range: { preset, isStandIn, from, to, firstDay, lastDay, step, timezone: zone.name },
    hasTraffic,
    ...report,
    referrers: Object.fromEntries(referrers.slice(0, TOP_REFERRERS)),
    referrerCount: referrers.length,
    visitors: visitors.size,
    referrerKinds,
    ...paths.toLists(),
    leadingReferrers,
    timeline: timeline.toPoints(leadingReferrers),
  };
}

/** All that /traffic shows. With no range it shows the last 7 days or, if they are empty, the latest days that are not. */
export async function trafficDashboard(viewer: Viewer, input: unknown, nowMs = Date.now()): Promise<TrafficDashboard> {
  requireRole(viewer, 'staff');
  const query = parseInput(dashboardInput, input);
  return whileMongoAnswers(() => readDashboard(query, nowMs));
}
