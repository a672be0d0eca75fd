import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { ListTally } from '@/ingest/format/summary-lists';
import { TRAITS, VisitorTally } from '@/ingest/format/summary-visitors';
import type { Cell } from '@/platform/csv';
import { type ListPage, paging, rowsOfPage } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { BREAKDOWNS, type BreakdownName, CSV_LIMIT } from './breakdown-names';
import { breakdownOf, listsFor } from './breakdowns';
import { chooseView, viewInput } from './choose-range';
import type { Accuracy, BreakdownRow, ShownRange } from './figures';
import { readTraffic } from './read-traffic';
import { referrerClassifier } from './referrer-kind';

export const breakdownInput = viewInput.extend({
  q: z.string().trim().max(512).default('').describe('Text that the value must contain, in any case'),
  ...paging(50).shape,
});

type Query = z.output<typeof breakdownInput>;

async function readBreakdown(name: BreakdownName, query: Query, nowMs: number) {
  const [{ selection, range }, own] = await Promise.all([chooseView(query, nowMs), referrerClassifier()]);
  const wanted = query.q.toLowerCase();
  const matches = (value: string) => value.toLowerCase().includes(wanted);
  // Searching while counting keeps a search exact among more values than can be held.
  const wants = wanted && name !== 'channel' ? matches : undefined;
  const counted = new ListTally(listsFor([name]), { isComplete: true, mostValues: 2 * CSV_LIMIT, wants });
  const visitors = TRAITS.some((trait) => trait === name) ? new VisitorTally() : undefined;
  await readTraffic(selection, visitors ? [counted, visitors] : [counted], { own });
  const { rows, approximate, maxError } = breakdownOf(name, { lists: counted.lists, own, visitors });
  return { rows: rows.filter(({ value }) => matches(value)), approximate, maxError, range };
}

async function wholeBreakdown(viewer: Viewer, given: string, input: unknown, nowMs: number) {
  requireRole(viewer, 'staff');
  const name = BREAKDOWNS.find((known) => known === given);
  if (!name) throw new Refusal('notFound', `There is no breakdown "${given}". They are ${BREAKDOWNS.join(', ')}.`);
  const query = parseInput(breakdownInput, input);
  return { query, ...(await whileMongoAnswers(() => readBreakdown(name, query, nowMs))) };
}

/** A page of all the values of one dimension, most requests first. It is exact up to 200,000 values. */
export async function listBreakdown(
  viewer: Viewer,
  name: string,
  input: unknown,
  nowMs = Date.now(),
): Promise<ListPage<BreakdownRow> & Accuracy & { range: ShownRange }> {
  const { query, rows, ...about } = await wholeBreakdown(viewer, name, input, nowMs);
  const { skip, take } = rowsOfPage(query);
  return { items: rows.slice(skip, skip + take), total: rows.length, ...about };
}

/** The same list as a table with a heading, up to `CSV_LIMIT` rows. */
export async function breakdownTable(viewer: Viewer, name: string, input: unknown): Promise<Cell[][]> {
  const { rows, approximate, maxError } = await wholeBreakdown(viewer, name, input, Date.now());
  const hasVisitors = TRAITS.some((trait) => trait === name);
  const line = (first: Cell[], visitors: Cell, error: Cell) => [
    ...first,
    ...(hasVisitors ? [visitors] : []),
    ...(approximate ? [error] : []),
  ];
  return [
    line([name, 'requests'], 'visitors', 'maxError'),
    ...rows.slice(0, CSV_LIMIT).map(({ value, requests, visitors }) => line([value, requests], visitors, maxError)),
  ];
}
