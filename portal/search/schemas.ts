import { z } from 'zod';
import { line } from '@/platform/parse-input';
import { LONGEST_SEARCH } from '@/tracker/search/syntax';
import { STATUSES } from '@/tracker/vocabulary';

export const searchQuery = z.object({
  q: line(LONGEST_SEARCH).describe("Words. Tickets also understand their list's qualifiers"),
  limit: z.coerce.number().int().min(1).max(50).default(8).describe('Of each kind'),
});
export type SearchQuery = z.output<typeof searchQuery>;

const firstOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), hasMore: z.boolean() });

export const findings = z.object({
  tickets: firstOf(z.object({ number: z.int(), title: z.string(), status: z.enum(STATUSES) })).extend({
    problem: z.string().optional().describe('Why the words are no search of tickets'),
  }),
  boards: firstOf(
    z.object({
      id: z.string(),
      title: z.string(),
      version: z.int().optional(),
      owner: z.string().optional().describe('An example has none'),
    }),
  ),
  instruments: firstOf(
    z.object({
      id: z.string().describe("An upload's id, or the game's for an instrument of the bank"),
      title: z.string(),
      owner: z.string().optional().describe('An instrument of the bank has none'),
    }),
  ),
});
export type Findings = z.output<typeof findings>;
