import { z } from 'zod';

export const outageFigures = z.object({
  from: z.iso.datetime().describe('The minute of the first failure'),
  to: z.iso.datetime().describe('The minute after the last failure so far'),
  host: z.string().describe("In a text log, which names no host, the router's name"),
  router: z.string().nullable().describe('The router of most of the failures, or the one that vanished'),
  subject: z.string().describe('What was down, such as host=shop.example.com'),
  cause: z.enum(['gateway', 'error', 'unrouted']).describe('Mostly 502 to 504, other 5xx, or 404 without a router'),
  failed: z.int(),
  requests: z.int().describe('The failed and the successful ones'),
  recovered: z.boolean().describe('Whether the service has answered since'),
});
export type Outage = z.output<typeof outageFigures>;

export const STATES = ['up', 'degraded', 'down', 'unknown'] as const;
export type State = (typeof STATES)[number];

const state = z.enum(STATES);
const health = {
  requests: z.int(),
  availability: z.number().nullable().describe('The share of answered requests that did not fail; null without any'),
  medianMs: z.number().nullable().describe('Approximate, as is p95Ms'),
  p95Ms: z.number().nullable(),
};

export const healthFigures = z.object({
  state: state.describe('Now'),
  ...health,
  days: z.array(z.object({ date: z.iso.date().describe('In UTC'), state, ...health, downMinutes: z.int() })),
});
export type Health = z.output<typeof healthFigures>;
