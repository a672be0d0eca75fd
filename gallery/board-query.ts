import { z } from 'zod';
import { line, parseInput } from '@/platform/parse-input';
import { splitTags } from './tags';

export const SORTS = ['newest', 'updated', 'title', 'largest', 'smallest'] as const;

export const paging = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  limit: z.coerce.number().int().min(1).max(200).default(24),
});
export type Paging = z.output<typeof paging>;

export const boardQuery = paging.extend({
  q: line(300).optional().describe('Words that the title, tags or description must all contain'),
  tag: line(300).transform(splitTags).optional().describe('One or more, with commas; a board must have them all'),
  mine: z.stringbool().optional().describe("The caller's own boards of any visibility, in place of the public ones"),
  sort: z.enum(SORTS).default('newest'),
});
export type BoardQuery = z.output<typeof boardQuery>;

export const queueQuery = paging.extend({ state: z.enum(['reported', 'takenDown']).default('reported') });
export type QueueQuery = z.output<typeof queueQuery>;

/** A blank parameter, as a form sends, is left out; a repeated one is a list. */
export function parseQuery<Query extends z.ZodType>(query: Query, parameters: URLSearchParams): z.output<Query> {
  const given = new Map<string, string>();
  for (const [name, value] of parameters) {
    if (value.trim()) given.set(name, given.has(name) ? `${given.get(name)},${value}` : value);
  }
  return parseInput(query, Object.fromEntries(given));
}

export const rowsOfPage = ({ page, limit }: Paging) => ({ skip: (page - 1) * limit, take: limit });
