import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { NOT_LOGGED, recordOf } from '@/ingest/format/dimensions';
import type { Share, Tally } from '@/ingest/format/summary';
import { sumsOfSeries } from '@/ingest/format/summary-counts';
import { ListTally } from '@/ingest/format/summary-lists';
import { parseInput } from '@/platform/parse-input';
import { BREAKDOWNS } from './breakdown-names';
import { breakdownOf, internalRequests, type Lists, listsFor, shownValues } from './breakdowns';
import { chooseView, viewInput } from './choose-range';
import type { Breakdown, TrafficDashboard } from './figures';
import { readTraffic } from './read-traffic';
import { type ReferrerClassifier, referrerClassifier } from './referrer-kind';
import { previousRange } from './time-range';
import { Timeline } from './timeline';
import { reportOf } from './traffic-report';

const TOP_REFERRERS = 500;
const LEADING_REFERRERS = 5;
const TOP_PATHS = 100;
const LISTED_WHOLE = ['country', 'status'];

export const dashboardInput = viewInput.extend({
  top: z.coerce.number().int().min(1).max(200).default(10).describe('The rows of each breakdown'),
});

function withoutAssets(tally: Tally): Tally {
  const ofPages = (shares: Share[]) => shares.filter((share) => share === 'people' || share === 'bots');
  return {
    fields: (shares) => tally.fields(ofPages(shares)),
    addSummary: (summary, shares) => tally.addSummary(summary, ofPages(shares)),
    addRows(columns, rows) {
      const passes = columns.values.kind.map((kind) => kind !== 'asset');
      tally.addRows(columns, columns.rowsWhere(rows, 'target', passes));
    },
  };
}

function referrerKindsOf({ referrer }: Lists, requests: number, own: ReferrerClassifier) {
  const [direct = 0, notLogged = 0] = ['', NOT_LOGGED].map((value) => referrer.counted.get(value)?.requests);
  const internal = internalRequests(referrer, own).requests;
  return { external: requests - internal - direct - notLogged, internal, direct, notLogged };
}

const asPaths = ({ rows }: Breakdown) => rows.map(({ value, requests }) => ({ path: value, requests }));

async function readDashboard(query: z.output<typeof dashboardInput>, nowMs: number): Promise<TrafficDashboard> {
  const { timezone: zone, top } = query;
  const [{ selection, range, stored }, own] = await Promise.all([chooseView(query, nowMs), referrerClassifier()]);
  const earlier = { ...selection, ...previousRange(selection, zone) };
  const [now, before] = [new Timeline(selection, range.step, zone), new Timeline(earlier, range.step, zone)];
  const { steps, visitors, slotMs } = now;
  const counted = new ListTally(listsFor(BREAKDOWNS), { series: ['referrer'], slotMs });
  const pages = selection.hideAssets ? undefined : new ListTally(['path']);
  const options = { own, needsRows: range.step === 'minute' };
  await Promise.all([
    readTraffic(selection, [steps, visitors, counted, ...(pages ? [withoutAssets(pages)] : [])], options),
    readTraffic(earlier, [before.steps, before.visitors], options),
  ]);

  const { lists } = counted;
  const tallied = { selection, steps, slotMs, lists, own, zone, visitors };
  const referrers = breakdownOf('referrer', tallied, TOP_REFERRERS);
  const paths = breakdownOf('path', tallied, TOP_PATHS);
  const pagePaths = pages ? breakdownOf('path', { lists: { ...lists, ...pages.lists }, own }, TOP_PATHS) : paths;
  const leadingReferrers = referrers.rows.slice(0, LEADING_REFERRERS).map(({ value }) => value);
  const leadingSeries = leadingReferrers.map((value) => sumsOfSeries(lists.referrer.of(value), now.stepOf));
  const { timeline, ...figures } = now.toFigures();
  const isApproximate = {
    ...recordOf(['p50', 'p95', 'p99'], () => true),
    ...recordOf(['referrerCount', 'referrerKinds'], () => lists.referrer.floor > 0),
    referrers: referrers.approximate,
    leadingReferrers: breakdownOf('referrer', tallied, LEADING_REFERRERS).approximate,
    statuses: lists.status.floor > 0,
    paths: paths.approximate,
    pathsWithoutAssets: pagePaths.approximate,
  };
  return {
    range,
    hasTraffic: stored !== undefined,
    ...figures,
    ...reportOf(tallied, referrers.rows),
    previous: {
      from: new Date(earlier.fromMs).toISOString(),
      to: new Date(earlier.toMs).toISOString(),
      isPartial: !stored || stored.fromMs >= earlier.toMs || before.stepOf(stored.fromMs / slotMs) > 0,
      ...before.toFigures(),
    },
    breakdowns: recordOf(BREAKDOWNS, (name) =>
      breakdownOf(name, tallied, LISTED_WHOLE.includes(name) ? undefined : top),
    ),
    approximate: Object.entries(isApproximate).flatMap(([key, isSo]) => (isSo ? key : [])),
    referrerCount: shownValues('referrer', lists.referrer, own).length,
    referrerKinds: referrerKindsOf(lists, figures.requests, own),
    paths: asPaths(paths),
    pathsWithoutAssets: asPaths(pagePaths),
    leadingReferrers,
    timeline: timeline.map((point, step) => ({
      ...point,
      referrers: leadingSeries.map((sums) => sums.get(step) ?? 0),
    })),
  };
}

/** All the figures that /traffic shows. */
export async function trafficDashboard(viewer: Viewer, input: unknown, nowMs = Date.now()): Promise<TrafficDashboard> {
  requireRole(viewer, 'staff');
  const query = parseInput(dashboardInput, input);
  return whileMongoAnswers(() => readDashboard(query, nowMs));
}
