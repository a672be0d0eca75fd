import { z } from 'zod';
import { isTimeZone } from '@/platform/days';
import { paging, parseQuery } from '@/platform/lists';
import { line } from '@/platform/parse-input';
import { SORT_COLUMNS, sortValue } from './search/sorting';
import { LONGEST_SEARCH, type Qualifier, writeQualifier } from './search/syntax';
import { PRIORITIES, STATUSES, TYPES } from './vocabulary';

function listOf<Item extends z.ZodType<unknown, string>>(item: Item, description: string) {
  const split = (text: string) =>
    text
      .toLowerCase()
      .split(',')
      .map((value) => value.trim()) as z.input<Item>[];
  return z
    .string()
    .describe(`One or more, with commas: ${description}`)
    .transform(split)
    .pipe(z.array(item).max(200))
    .optional();
}

const STATUS_FILTERS = ['open', 'closed', ...STATUSES] as const;
export const moment = z.union(
  [z.iso.date(), z.iso.datetime({ offset: true })],
  'must be a day such as 2027-01-31, or an ISO 8601 time',
);

export const ticketQuery = paging(25).extend({
  q: line(LONGEST_SEARCH)
    .optional()
    .describe('Words, "phrases", a ticket number, and qualifiers such as is:open priority:>=4 label:audio'),
  number: listOf(z.string().regex(/^#?\d{1,9}$/, 'must be a ticket number'), 'ticket numbers'),
  type: listOf(z.enum(TYPES), TYPES.join(', ')),
  status: listOf(z.enum(STATUS_FILTERS), STATUS_FILTERS.join(', ')),
  priority: listOf(z.enum([...PRIORITIES.map(String), 'none']), '0 to 5, none'),
  from: moment.optional().describe('Created on or after this day or time'),
  to: moment.optional().describe('Created on or before this day or time'),
  timezone: z
    .string()
    .refine(isTimeZone, 'must be a time zone such as Europe/Berlin')
    .optional()
    .describe('For days; UTC unless given'),
  mine: z.stringbool().optional().describe("Only the caller's own"),
  sort: z.enum(SORT_COLUMNS).optional().describe('By number unless given'),
  order: z.enum(['asc', 'desc']).optional().describe('Unset priorities come last in either order'),
});

export type TicketQuery = z.output<typeof ticketQuery>;

/** The whole query as one search, with its other parameters written as qualifiers. */
export function searchOf({ q, number, type, status, priority, from, to, mine, sort, order }: TicketQuery): string {
  const parameters: [Qualifier, string[] | false | undefined][] = [
    ['number', number],
    ['type', type],
    ['status', status],
    ['priority', priority],
    ['created', Boolean(from || to) && [`${from ?? '*'}..${to ?? '*'}`]],
    ['author', mine && ['@me']],
    ['sort', (sort || order) && [sortValue({ sort: sort ?? 'number', order })]],
  ];
  const qualifiers = parameters.flatMap(([qualifier, values]) => (values ? writeQualifier(qualifier, values) : []));
  return [...qualifiers, ...(q ? [q] : [])].join(' ');
}

export const parseTicketQuery = (parameters: URLSearchParams) => parseQuery(ticketQuery, parameters);
