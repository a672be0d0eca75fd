import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { BUCKET_REQUESTS } from '@/ingest/format/bucket';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { isTimed } from '@/ingest/format/statuses';
import { SLOT_MS } from '@/ingest/format/summary';
import { largestAt } from '@/ingest/format/summary-counts';
import type { Columns } from '@/ingest/format/summary-input';
import type { Cell } from '@/platform/csv';
import { type ListPage, paging, rowsOfPage } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { CSV_LIMIT } from './breakdown-names';
import { chooseView, viewInput } from './choose-range';
import { type ShownRange, type SingleRequest, singleRequest } from './figures';
import { readTraffic } from './read-traffic';
import { referrerClassifier } from './referrer-kind';
import { requestReader, startMsOf } from './single-requests';
import type { Selection } from './traffic-query';
import { requestsPerSlot } from './traffic-reads';

export const requestsInput = viewInput.extend({
  sort: z.enum(['time', 'duration', 'bytes']).default('time').describe('Newest or largest first'),
  ...paging(50).shape,
});

type Query = z.output<typeof requestsInput>;
type Rank = (columns: Columns, row: number) => number;

const RANKS: Record<Query['sort'], Rank> = {
  // Text logs have whole seconds, within which the later line is the newer.
  time: (columns, row) => startMsOf(columns, row) + row / BUCKET_REQUESTS,
  // WebSockets come last, as they are no part of the latency that this explains.
  duration: ({ values, entries, durationsMicros }, row) =>
    isTimed(values.status[entries.route[row] as number] as number) ? (durationsMicros[row] as number) : -1,
  bytes: ({ bytes }, row) => bytes[row] as number,
};

/** The `most` requests of the highest rank. It holds little more than twice as many, however many it reads. */
async function highestRanked(selection: Selection, rankOf: Rank, most: number): Promise<SingleRequest[]> {
  const own = await referrerClassifier();
  let kept: { rank: number; request: SingleRequest }[] = [];
  let lowest = Number.NEGATIVE_INFINITY;
  const cut = () => {
    kept = kept.sort((a, b) => b.rank - a.rank).slice(0, most);
    lowest = kept[most - 1]?.rank ?? lowest;
  };
  function addRows(columns: Columns, rows: Uint16Array): void {
    const higher = Array.from(rows).filter((row) => rankOf(columns, row) > lowest);
    if (higher.length === 0) return;
    const ranks = higher.map((row) => rankOf(columns, row));
    const least = higher.length > most ? largestAt(ranks, most - 1) : lowest;
    const read = requestReader(columns, own);
    ranks.forEach((rank, index) => {
      if (rank >= least) kept.push({ rank, request: read(higher[index] as number) });
    });
    if (kept.length >= 2 * most) cut();
  }
  await readTraffic(selection, [{ addRows }], { own });
  cut();
  return kept.map(({ request }) => request);
}

/** The slots that hold a page of the newest requests, and how many of theirs come before the page. */
function slotsOfPage(selection: Selection, bySlot: Map<number, number>, skip: number, take: number) {
  let { fromMs, toMs } = selection;
  let [newer, passed] = [0, 0];
  for (const [slot, requests] of [...bySlot].sort(([a], [b]) => b - a)) {
    newer += requests;
    if (newer <= skip) [toMs, passed] = [slot * SLOT_MS, newer];
    if (newer < skip + take) continue;
    fromMs = Math.max(fromMs, slot * SLOT_MS);
    break;
  }
  return { selection: { ...selection, fromMs, toMs }, skip: skip - passed };
}

async function readRequests(query: Query, { skip, take }: { skip: number; take: number }, nowMs: number) {
  const { selection, range } = await chooseView(query, nowMs);
  const bySlot = await requestsPerSlot(selection);
  const total = [...bySlot.values()].reduce((sum, requests) => sum + requests, 0);
  if (skip >= total) return { items: [], total, range };
  const page = query.sort === 'time' ? slotsOfPage(selection, bySlot, skip, take) : { selection, skip };
  if (query.sort !== 'time' && skip >= CSV_LIMIT) {
    throw new Refusal(
      'invalid',
      `In this order only the first ${CSV_LIMIT} requests are listed. Narrow the range or add a filter.`,
    );
  }
  const ranked = await highestRanked(page.selection, RANKS[query.sort], page.skip + take);
  return { items: ranked.slice(page.skip), total, range };
}

/** A page of the single requests behind any figure. */
export async function listRequests(
  viewer: Viewer,
  input: unknown,
  nowMs = Date.now(),
): Promise<ListPage<SingleRequest> & { range: ShownRange }> {
  requireRole(viewer, 'staff');
  const query = parseInput(requestsInput, input);
  return whileMongoAnswers(() => readRequests(query, rowsOfPage(query), nowMs));
}

/** The first `CSV_LIMIT` of the same list, as a table with a heading. */
export async function requestsTable(viewer: Viewer, input: unknown): Promise<Cell[][]> {
  requireRole(viewer, 'staff');
  const query = parseInput(requestsInput, input);
  const { items } = await whileMongoAnswers(() => readRequests(query, { skip: 0, take: CSV_LIMIT }, Date.now()));
  const names = singleRequest.keyof().options;
  return [names, ...items.map((request) => names.map((name) => request[name]))];
}
