// What the traffic pages keep in their address. Each change returns a new set of parameters.
import { subjectOf } from '@/analytics/status/subject';
import { type Finding, zoomOn } from '@/analytics/zoomed-path';
import type { SearchParams } from '@/app/_lists/address';

export const DASHBOARD_PATH = '/traffic';
export const EXPLORER_PATH = '/traffic/requests';

/** Left out unless the address says `show`. */
export const SWITCHES = ['bots', 'assets'] as const;

const NO_RANGE = { range: '', from: '', to: '', through: '' };
const SELECTING = [...Object.keys(NO_RANGE), 'filter', ...SWITCHES];

export interface Filter {
  key: string;
  value: string;
  isNegated?: boolean;
}

/** Keeps repeated parameters apart, since a filter's value may hold a comma. */
export async function addressOf(searchParams: SearchParams): Promise<URLSearchParams> {
  const given = Object.entries(await searchParams);
  return new URLSearchParams(given.flatMap(([name, values]) => [values].flat().map((value) => [name, value])));
}

/** Leaves bare the signs that a query may hold, so that a shared link can be read. */
export function hrefOf(path: string, address: URLSearchParams): string {
  return address.size > 0 ? `${path}?${address.toString().replace(/%(2F|3A|3D|21)/g, decodeURIComponent)}` : path;
}

/** A blank value removes its parameter. Any change leads back to a list's first page. */
export function changed(address: URLSearchParams, changes: Record<string, string | string[]>): URLSearchParams {
  const next = new URLSearchParams(address);
  for (const [name, values] of Object.entries({ page: '', ...changes })) {
    next.delete(name);
    for (const value of new Set([values].flat())) if (value) next.append(name, value);
  }
  return next;
}

export const withRange = (address: URLSearchParams, range: Partial<typeof NO_RANGE>) =>
  changed(address, { ...NO_RANGE, ...range });

export function withSpan(address: URLSearchParams, fromMs: number, toMs: number): URLSearchParams {
  const instant = (ms: number) => new Date(ms).toISOString().replace(':00.000Z', 'Z');
  return withRange(address, { from: instant(fromMs), to: instant(toMs) });
}

export function filtersOf(address: URLSearchParams): Filter[] {
  return [...new Set(address.getAll('filter'))].filter(Boolean).map((text) => {
    const [, key = text, not, value = ''] = /^([^=]*?)(!?)=(.*)$/s.exec(text) ?? [];
    return { key: key.trim().toLowerCase(), value, isNegated: not === '!' };
  });
}

export const withFilters = (address: URLSearchParams, filters: Filter[]) =>
  changed(address, { filter: filters.map(({ key, value, isNegated }) => `${key}${isNegated ? '!' : ''}=${value}`) });

/** Values of one key are alternatives, so a chosen row replaces the others: 502 narrows 5xx. */
export function narrowed(address: URLSearchParams, filter: Filter): URLSearchParams {
  const kept = filtersOf(address).filter(
    ({ key, value, isNegated }) => key !== filter.key || (value !== filter.value && (isNegated || filter.isNegated)),
  );
  return changed(withFilters(address, [...kept, filter]), { rows: '' });
}

/** Zooms in on a spike, or on an outage and what was down, and keeps the other filters and switches. */
export function zoomedOn(address: URLSearchParams, finding: Finding): URLSearchParams {
  const down = 'subject' in finding ? Object.entries(subjectOf(finding.subject)) : [];
  return down.reduce(
    (zoomed, [key, value]) => (value === undefined ? zoomed : narrowed(zoomed, { key, value })),
    changed(address, { ...NO_RANGE, ...zoomOn(finding) }),
  );
}

/** The part of an address that says which requests it is about. */
export const selectionOf = (address: URLSearchParams) =>
  new URLSearchParams([...address].filter(([name, value]) => value && SELECTING.includes(name)));

/** The selection as the API takes it, which leaves nothing out unless it is told to. */
export function apiQueryOf(address: URLSearchParams, timezone: string): URLSearchParams {
  const switches = SWITCHES.map((name) => [name, address.get(name) || 'hide']);
  return changed(selectionOf(address), { ...Object.fromEntries(switches), timezone });
}
