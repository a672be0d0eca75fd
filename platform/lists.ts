// What every searchable, paged list shares.
import { z } from 'zod';
import { parseInput } from './parse-input';

export const paging = (defaultLimit: number) =>
  z.object({
    page: z.coerce.number().int().min(1).max(1_000_000).default(1),
    limit: z.coerce.number().int().min(1).max(200).default(defaultLimit),
  });
export type Paging = z.output<ReturnType<typeof paging>>;

export interface ListPage<Item> {
  items: Item[];
  /** On all pages. */
  total: number;
}

/** A blank parameter, as a form sends, is left out; a repeated one is a list. */
export function parseQuery<Query extends z.ZodType>(query: Query, parameters: URLSearchParams): z.output<Query> {
  const given = new Map<string, string>();
  for (const [name, value] of parameters) {
    if (value.trim()) given.set(name, given.has(name) ? `${given.get(name)},${value}` : value);
  }
  return parseInput(query, Object.fromEntries(given));
}

export const rowsOfPage = ({ page, limit }: Paging) => ({ skip: (page - 1) * limit, take: limit });

/** Counts only when the first page is not all there is. */
export async function pageOf<Item>(
  items: Item[],
  { page, limit }: Paging,
  count: () => Promise<number>,
): Promise<ListPage<Item>> {
  return { items, total: page === 1 && items.length < limit ? items.length : await count() };
}

const TO_FULL_WIDTH = 0xfee0;

/**
 * Text as it is searched and sorted: without case or accents, as SQLite folds the case of ASCII only. Prisma leaves
 * LIKE's wildcards active, so they become their full-width forms, which normalising has just freed.
 */
export function folded(...texts: string[]): string {
  return texts
    .join('\n')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[%_\\]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));
}

/** Filters that a folded `searchText` column passes if it holds every word. */
export const containingWords = (search: string) =>
  folded(search)
    .split(' ')
    .map((word) => ({ searchText: { contains: word } }));
