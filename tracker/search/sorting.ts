// The orders of the list and how `sort:` names them, for the server and the browser alike.

/** The order in which each column sorts unless asked otherwise. */
export const FIRST_ORDERS = {
  number: 'desc',
  type: 'asc',
  status: 'asc',
  priority: 'desc',
  votes: 'desc',
  createdAt: 'desc',
  updatedAt: 'desc',
  relevance: 'desc',
} as const;
export type SortColumn = keyof typeof FIRST_ORDERS;
export const SORT_COLUMNS = Object.keys(FIRST_ORDERS) as SortColumn[];

export interface Sorting {
  sort: SortColumn;
  order?: 'asc' | 'desc';
}

/** Such as `votes` or `created-asc`. */
export function sortValue({ sort, order = FIRST_ORDERS[sort] }: Sorting): string {
  return `${sort.replace(/At$/, '')}${order === FIRST_ORDERS[sort] ? '' : `-${order}`}`;
}

export function parseSortValue(value: string): Sorting | undefined {
  const [, name, order] = /^(.*?)(?:at)?(?:-(asc|desc))?$/s.exec(value.toLowerCase()) ?? [];
  const sort = SORT_COLUMNS.find((column) => sortValue({ sort: column }) === name);
  return sort && { sort, order: order as Sorting['order'] };
}
