import type { BreakdownName } from '@/analytics/breakdown-names';
import type { Accuracy, BreakdownRow } from '@/analytics/figures';
import { changed } from '@/app/traffic/address';
import { fetchReading, type Reading } from '@/app/traffic/reading';
import { useNames } from '@/app/traffic/use-wording';
import type { ListPage } from '@/platform/lists';
import { useLookup } from '@/ui/use-lookup';

export const ROWS_A_PAGE = 50;
const TYPING_PAUSE_MS = 150;

/** Their values are few, and are shown under names that only the page knows, so the page searches them. */
const NAMED_HERE: BreakdownName[] = ['country', 'status'];
export const isSearchedByServer = (name: BreakdownName) => !NAMED_HERE.includes(name);

type Rows = ListPage<BreakdownRow> & Accuracy;

async function fetchAll(url: string, signal: AbortSignal): Promise<Reading<Rows>> {
  const first = await fetchReading<Rows & { next: string | null }>(url, signal);
  if (!first.value?.next) return first;
  const rest = await fetchAll(first.value.next, signal);
  return rest.value ? { value: { ...first.value, items: [...first.value.items, ...rest.value.items] } } : rest;
}

/** One page of the rows of a dimension that hold `search`. The last answer stays while the next one loads. */
export function useRows(name: BreakdownName, apiQuery: URLSearchParams, search: string, page: number) {
  const names = useNames();
  const byServer = isSearchedByServer(name);
  const q = search.trim();
  const query = changed(apiQuery, byServer ? { q, page: `${page}`, limit: `${ROWS_A_PAGE}` } : { limit: '200' });
  const url = `/api/v1/traffic/breakdowns/${name}?${query}`;
  const pauseMs = byServer && q ? TYPING_PAUSE_MS : 0;
  const read = byServer ? fetchReading<Rows> : fetchAll;
  const last = useLookup(url, async (_, signal) => ({ ...(await read(url, signal)), name, url }), pauseMs);

  const { value, failure } = last?.name === name ? last : {};
  const isLoading = last?.url !== url;
  if (!value || byServer) return { value, failure, isLoading };
  const found = value.items.filter((row) =>
    `${row.value}\n${names.ofValue(name, row.value)}`.toLowerCase().includes(q.toLowerCase()),
  );
  const items = found.slice((page - 1) * ROWS_A_PAGE, page * ROWS_A_PAGE);
  return { value: { ...value, items, total: found.length }, failure, isLoading };
}
