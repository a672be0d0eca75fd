import { z } from 'zod';
import { paging } from '@/platform/lists';
import { line } from '@/platform/parse-input';
import { splitTags } from './tags';

export const SORTS = ['newest', 'updated', 'title', 'largest', 'smallest'] as const;

const pages = paging(24);

export const boardQuery = pages.extend({
  q: line(300).optional().describe('Words that the title, tags or description must all contain'),
  tag: line(300).transform(splitTags).optional().describe('One or more, with commas; a board must have them all'),
  mine: z.stringbool().optional().describe("The caller's own boards of any visibility, in place of the public ones"),
  tested: z.stringbool().optional().describe('If true, only boards that pass their own data sets'),
  sort: z.enum(SORTS).default('newest'),
});
export type BoardQuery = z.output<typeof boardQuery>;

export const queueQuery = pages.extend({ state: z.enum(['reported', 'takenDown']).default('reported') });
export type QueueQuery = z.output<typeof queueQuery>;
