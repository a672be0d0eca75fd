import { z } from 'zod';

export const CAUSE_DIMENSIONS = [
  'referrer',
  'source',
  'channel',
  'utm_campaign',
  'path',
  'bot',
  'country',
  'host',
  'router',
] as const;

const cause = z.object({
  dimension: z.enum(CAUSE_DIMENSIONS),
  value: z.string().describe('As a filter takes it'),
  extra: z.int().describe('How many more than usual'),
  share: z.number().describe('Its part of the excess, from 0 to 1'),
});
export type Cause = z.output<typeof cause>;

export const spikeFigures = z.object({
  from: z.iso.datetime(),
  to: z.iso.datetime().describe('Not included'),
  requests: z.int(),
  expected: z.int().describe('The usual number for that time'),
  referrer: z.string().nullable().describe('The other site that accounts for most of the excess, if one stands out'),
  path: z.string().nullable().describe('Likewise the page'),
  counted: z
    .enum(['pages', 'requests'])
    .describe('What the causes count: requests for pages, unless those did not rise'),
  causes: z.array(cause),
});
export type Spike = z.output<typeof spikeFigures>;
