import { z } from 'zod';
import { recordOf } from '@/ingest/format/dimensions';
import { BREAKDOWNS } from './breakdown-names';
import { PRESETS, STEPS } from './time-range';

const counts = z.record(z.string(), z.int());
const topPaths = z.array(z.object({ path: z.string(), requests: z.int() })).describe('The top 100');
const latency = z.number().nullable().describe('Milliseconds, within 3.2%; null without a timed request');

const report = z.object({
  requests: z.int(),
  bytes: z.int(),
  statuses: counts,
  days: counts,
  referrers: counts.describe('External referrers, most requests first'),
  needsSite: z.boolean().describe('No log or --site has named our own hosts, so `referrers` may list them'),
  missingHeaders: z
    .array(z.enum(['Referer', 'User-Agent']))
    .describe('What Traefik seems not to log; empty under a filter'),
});

const figures = z.object({
  visitors: z.int().describe('People, each counted once a UTC day'),
  pageViews: z.int().describe('Pages fetched with GET and answered with 2xx or 304'),
  requests: z.int(),
  bytes: z.int(),
  errors: z.int().describe('Requests answered with a 5xx status'),
  errorRate: z.number().nullable().describe('From 0 to 1; null without requests'),
  p50: latency,
  p95: latency,
  p99: latency,
});

const point = figures.extend({ time: z.iso.datetime().describe('When its step begins') });

export const breakdownRow = z.object({
  value: z.string().describe('As a filter takes it'),
  requests: z.int(),
  visitors: z.int().nullable().describe('Only for browser, system, device and country, of which a visitor has one'),
});

export const accuracy = z.object({
  approximate: z.boolean().describe('Whether a count may be off, or a row missing'),
  maxError: z.int().describe('By how many requests at most'),
});

const breakdown = accuracy.extend({
  rows: z.array(breakdownRow).describe('Most requests first: `top` of them, or all for country, status and channel'),
  hasMore: z.boolean(),
});

export const shownRange = z.object({
  preset: z.enum(PRESETS).nullable(),
  isStandIn: z.boolean().describe('The default range was empty, so these are the latest days that are not'),
  from: z.iso.datetime(),
  to: z.iso.datetime().describe('Not included'),
  firstDay: z.iso.date(),
  lastDay: z.iso.date(),
  step: z.enum(STEPS),
  timezone: z.string(),
});

export const dashboardFigures = report.extend({
  ...figures.shape,
  range: shownRange,
  hasTraffic: z.boolean().describe('Whether any request is stored, in this range or not'),
  previous: figures
    .extend({
      from: z.iso.datetime(),
      to: z.iso.datetime(),
      isPartial: z.boolean().describe('The stored requests begin after its first step, so it is no fair comparison'),
      timeline: z.array(point),
    })
    .describe('The period before. Its steps pair with those of `timeline` by index, and may be one more or fewer'),
  breakdowns: z.object(recordOf(BREAKDOWNS, () => breakdown)),
  approximate: z.array(z.string()).describe('The keys of this answer whose figures are not exact, such as p95'),
  referrerCount: z.int().describe('How many external referrers there are; `referrers` has the first 500'),
  referrerKinds: z.object({ external: z.int(), internal: z.int(), direct: z.int(), notLogged: z.int() }),
  paths: topPaths,
  pathsWithoutAssets: topPaths,
  leadingReferrers: z.array(z.string()),
  timeline: z.array(point.extend({ referrers: z.array(z.int()).describe('Requests from each of `leadingReferrers`') })),
});

export const singleRequest = z.object({
  time: z.iso.datetime(),
  ...recordOf(BREAKDOWNS, () => z.string()),
  status: z.int(),
  visitor: z.int(),
  bytes: z.int(),
  durationMs: z.number(),
});

export type TrafficReport = z.output<typeof report>;
export type Figures = z.output<typeof figures>;
export type Accuracy = z.output<typeof accuracy>;
export type Breakdown = z.output<typeof breakdown>;
export type BreakdownRow = z.output<typeof breakdownRow>;
export type TrafficDashboard = z.output<typeof dashboardFigures>;
export type SingleRequest = z.output<typeof singleRequest>;
export type ShownRange = z.output<typeof shownRange>;
