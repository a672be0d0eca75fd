import { z } from 'zod';
import { PRESETS, STEPS } from './time-range';

const counts = z.record(z.string(), z.int());
const topPaths = z.array(z.object({ path: z.string(), requests: z.int() })).describe('The top 100');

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

export const dashboardFigures = report.extend({
  range: z.object({
    preset: z.enum(PRESETS).nullable(),
    isStandIn: z.boolean().describe('The default range was empty, so these are the latest days that are not'),
    from: z.iso.datetime(),
    to: z.iso.datetime().describe('Not included'),
    firstDay: z.iso.date(),
    lastDay: z.iso.date(),
    step: z.enum(STEPS),
    timezone: z.string(),
  }),
  hasTraffic: z.boolean().describe('Whether any request is stored, in this range or not'),
  visitors: z.int().describe('People, each counted once a UTC day'),
  referrerCount: z.int().describe('How many external referrers there are; `referrers` has the first 500'),
  referrerKinds: z.object({ external: z.int(), internal: z.int(), direct: z.int(), notLogged: z.int() }),
  paths: topPaths,
  pathsWithoutAssets: topPaths,
  leadingReferrers: z.array(z.string()),
  timeline: z.array(
    z.object({
      time: z.iso.datetime().describe('When its step begins'),
      requests: z.int(),
      errors: z.int().describe('Requests answered with a 5xx status'),
      referrers: z.array(z.int()).describe('Requests from each of `leadingReferrers`'),
    }),
  ),
});

export type TrafficReport = z.output<typeof report>;
export type TrafficDashboard = z.output<typeof dashboardFigures>;
