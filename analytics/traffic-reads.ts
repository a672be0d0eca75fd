// Plain counts, for finding spikes and outages. They take no viewer: whoever calls them checks access.
import { sumsOfSeries } from '@/ingest/format/summary-counts';
import type { Columns } from '@/ingest/format/summary-input';
import { type RouteLatency, RouteLatencyTally } from '@/ingest/format/summary-latency';
import { ListTally } from '@/ingest/format/summary-lists';
import { StepTally } from '@/ingest/format/summary-steps';
import type { BreakdownName } from './breakdown-names';
import { breakdownOf, listsFor } from './breakdowns';
import type { Counts } from './counts';
import type { SingleRequest } from './figures';
import { readTraffic } from './read-traffic';
import { referrerClassifier } from './referrer-kind';
import { requestReader, startMsOf } from './single-requests';
import type { Range } from './time-range';
import type { Selection } from './traffic-query';

export const everything = (range: Range): Selection => ({ ...range, filters: new Map() });

/** A slot is a quarter of an hour, counted since 1970. Empty ones are left out. */
export async function requestsPerSlot(selection: Selection): Promise<Counts<number>> {
  const steps = new StepTally();
  await readTraffic(selection, [steps]);
  return steps.requestsBySlot;
}

export interface RouteSlot {
  slot: number;
  host: string;
  /** Empty if none matched. */
  router: string;
  status: number;
  requests: number;
}

/** How each host and router answered in each slot. Past 2,000 such answers in a day, the rarest are left out. */
export async function routeSlots(range: Range): Promise<RouteSlot[]> {
  const answers = new ListTally(['answer'], { series: ['answer'] });
  await readTraffic(everything(range), [answers]);
  const cells: RouteSlot[] = [];
  for (const counted of answers.lists.answer.counted.values()) {
    const [host, router, status] = JSON.parse(counted.value) as [string, string, number];
    sumsOfSeries(counted).forEach((requests, slot) => void cells.push({ slot, host, router, status, requests }));
  }
  return cells;
}

/** For each UTC day, host and router. */
export async function routeLatency(range: Range): Promise<RouteLatency[]> {
  const latencies = new RouteLatencyTally();
  await readTraffic(everything(range), [latencies]);
  return latencies.routes;
}

/** The rows of some breakdowns, most requests first. Rare values of a busy hour or day may be missing. */
export async function countsBy<Name extends BreakdownName>(
  selection: Selection,
  names: readonly Name[],
): Promise<Map<Name, Counts>> {
  const own = await referrerClassifier();
  const counted = new ListTally(listsFor(names));
  await readTraffic(selection, [counted], { own });
  const rowsOf = (name: Name) => breakdownOf(name, { lists: counted.lists, own }).rows;
  return new Map(names.map((name) => [name, new Map(rowsOf(name).map(({ value, requests }) => [value, requests]))]));
}

/** Every request of a short range, in no order. */
export async function requestsIn(selection: Selection): Promise<(SingleRequest & { ms: number })[]> {
  const own = await referrerClassifier();
  const requests: (SingleRequest & { ms: number })[] = [];
  function addRows(columns: Columns, rows: Uint16Array): void {
    const read = requestReader(columns, own);
    for (const row of rows) requests.push(Object.assign(read(row), { ms: startMsOf(columns, row) }));
  }
  await readTraffic(selection, [{ addRows }], { own });
  return requests;
}
