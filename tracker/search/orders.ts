import { Prisma } from '@/platform/database/generated/client';
import { TYPES } from '@/tracker/vocabulary';
import { FIRST_ORDERS, type SortColumn, type Sorting } from './sorting';
import type { TicketSets } from './ticket-sets';

const milliseconds = (column: string) => Prisma.raw(`CAST(round(unixepoch(t.${column}, 'subsec') * 1000) AS INTEGER)`);

/** What the list sorts and compares by, as numbers. */
export const COLUMNS = {
  number: Prisma.sql`t.number`,
  type: Prisma.raw(`CASE t.type ${TYPES.map((type, place) => `WHEN '${type}' THEN ${place}`).join(' ')} END`),
  status: Prisma.sql`t.stage`,
  priority: Prisma.sql`t.priority`,
  votes: Prisma.sql`t.voteCount`,
  createdAt: milliseconds('createdAt'),
  updatedAt: milliseconds('updatedAt'),
  closedAt: milliseconds('closedAt'),
} satisfies Record<Exclude<SortColumn, 'relevance'> | 'closedAt', Prisma.Sql>;

/** Ties go by number, so that pages neither overlap nor skip. Equally relevant tickets go newest first. */
export function slotsInOrder(sets: TicketSets, { sort, order = FIRST_ORDERS[sort] }: Sorting): Int32Array {
  if (sort === 'relevance') return sets.order(COLUMNS.number, -1, -1);
  const sign = order === 'asc' ? 1 : -1;
  return sets.order(COLUMNS[sort], sign, sort === 'createdAt' ? sign : -1);
}
