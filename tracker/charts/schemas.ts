import { z } from 'zod';
import { isTimeZone } from '@/platform/days';
import { TYPES } from '@/tracker/vocabulary';

export const RANGES = ['30d', '90d', '365d', 'all'] as const;
export const AGES = ['day', 'week', 'month', 'quarter', 'older'] as const;

export const chartQuery = z.object({
  range: z.enum(RANGES).default('30d').describe('Up to now. It starts with a whole day, week or month'),
  type: z.enum(TYPES).optional(),
  timezone: z.string().refine(isTimeZone, 'must be a time zone such as Europe/Berlin').default('UTC'),
});
export type ChartQuery = z.output<typeof chartQuery>;

const priority = z.int().nullable();
const days = z.number().nullable();
const fixTime = z.object({ fixed: z.int(), medianDays: days, p90Days: days });
export type FixTime = z.output<typeof fixTime>;

export const ticketCharts = z.object({
  step: z.enum(['day', 'week', 'month']),
  flow: z.array(
    z.object({
      start: z.iso.date().describe("The step's first day, in the time zone"),
      opened: z.int(),
      closed: z.int(),
      open: z.int().describe("At the step's end"),
    }),
  ),
  ages: z
    .array(z.object({ priority, day: z.int(), week: z.int(), month: z.int(), quarter: z.int(), older: z.int() }))
    .describe('The tickets that are open now: younger than 1, 7, 30 and 90 days, and the rest'),
  timeToFix: fixTime
    .extend({ byPriority: z.array(fixTime.extend({ priority })) })
    .describe('From filing to closing, of the tickets fixed in the range'),
});
export type TicketCharts = z.output<typeof ticketCharts>;
