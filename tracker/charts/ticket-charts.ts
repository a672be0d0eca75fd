// Works on the columns that search keeps in memory: a Float64Array each, by slot, with NaN for NULL. `slots` lists the
// tickets that count. After a write only the touched tickets are read again.
import { requireTrackerAccess } from '@/accounts/site-access';
import type { Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { DAY_MS } from '@/platform/days';
import { indexInstalled } from '@/tracker/search/index-tables';
import { COLUMNS, slotsInOrder } from '@/tracker/search/orders';
import { both, has, membersOf, type SlotSet } from '@/tracker/search/slot-set';
import { TicketSets } from '@/tracker/search/ticket-sets';
import { visibleSql } from '@/tracker/visibility';
import { OPEN_STATUSES, PRIORITIES } from '@/tracker/vocabulary';
import { AGES, type ChartQuery, type FixTime, type TicketCharts } from './schemas';
import { edgesPassed, type Steps, stepsOf } from './steps';

const AGE_EDGES_MS = [1, 7, 30, 90].map((days) => days * DAY_MS);
const ROWS = [...PRIORITIES, null];

/** An import may bring a closed ticket without that time, or with one before its filing. */
const CLOSED_MS = Prisma.sql`iif(t.stage < ${OPEN_STATUSES.length}, NULL,
  max(${COLUMNS.createdAt}, coalesce(${COLUMNS.closedAt}, ${COLUMNS.updatedAt})))`;
/** A priority's place in ROWS. */
const ROW = Prisma.raw(`coalesce(${PRIORITIES[0]} - t.priority, ${PRIORITIES.length})`);

interface Columns {
  slots: Int32Array;
  createdMs: Float64Array;
  closedMs: Float64Array;
  row: Float64Array;
  fixed: SlotSet;
}

function flowOf({ slots, createdMs, closedMs }: Columns, { days, startsMs }: Steps): TicketCharts['flow'] {
  // Place 0 holds what came before the first step.
  const [opened, closed] = [new Int32Array(days.length + 1), new Int32Array(days.length + 1)];
  for (const slot of slots) {
    opened[edgesPassed(startsMs, createdMs[slot]!)]!++;
    if (!Number.isNaN(closedMs[slot])) closed[edgesPassed(startsMs, closedMs[slot]!)]!++;
  }
  let open = opened[0]! - closed[0]!;
  return days.map((start, index) => {
    const counts = { opened: opened[index + 1]!, closed: closed[index + 1]! };
    open += counts.opened - counts.closed;
    return { start, ...counts, open };
  });
}

function agesOf({ slots, createdMs, closedMs, row }: Columns, nowMs: number): TicketCharts['ages'] {
  const ages = ROWS.map((priority) => ({ priority, day: 0, week: 0, month: 0, quarter: 0, older: 0 }));
  for (const slot of slots) {
    if (Number.isNaN(closedMs[slot])) ages[row[slot]!]![AGES[edgesPassed(AGE_EDGES_MS, nowMs - createdMs[slot]!)]!]++;
  }
  return ages;
}

function fixTimeOf(durationsMs: number[]): FixTime {
  const sorted = new Float64Array(durationsMs).sort();
  function quantileDays(share: number): number | null {
    if (sorted.length === 0) return null;
    const place = share * (sorted.length - 1);
    const [below, above] = [sorted[Math.floor(place)]!, sorted[Math.ceil(place)]!];
    return Math.round(((below + (above - below) * (place % 1)) / DAY_MS) * 1000) / 1000;
  }
  return { fixed: sorted.length, medianDays: quantileDays(0.5), p90Days: quantileDays(0.9) };
}

function timeToFixOf({ slots, createdMs, closedMs, row, fixed }: Columns, fromMs: number): TicketCharts['timeToFix'] {
  const durationsMs = ROWS.map((): number[] => []);
  for (const slot of slots) {
    if (has(fixed, slot) && closedMs[slot]! >= fromMs)
      durationsMs[row[slot]!]!.push(closedMs[slot]! - createdMs[slot]!);
  }
  const byPriority = ROWS.map((priority, index) => ({ priority, ...fixTimeOf(durationsMs[index]!) }));
  return { ...fixTimeOf(durationsMs.flat()), byPriority };
}

/** Of the tickets that the viewer may see. Hidden ones are spam, and count for no one. */
export async function readCharts(viewer: Viewer, query: ChartQuery, now = new Date()): Promise<TicketCharts> {
  requireTrackerAccess(viewer);
  await indexInstalled();
  const sets = new TicketSets();
  const wanted = query.type ? Prisma.sql`NOT t.hidden AND t.type = ${query.type}` : Prisma.sql`NOT t.hidden`;
  const counted = both(sets.where(visibleSql(viewer)), sets.where(wanted));
  const columns: Columns = {
    createdMs: sets.column(COLUMNS.createdAt),
    closedMs: sets.column(CLOSED_MS),
    row: sets.column(ROW),
    fixed: sets.where(Prisma.sql`t.status = 'fixed'`),
    slots: membersOf(slotsInOrder(sets, { sort: 'number' }), counted),
  };
  const oldestMs = columns.slots.reduce((oldest, slot) => Math.min(oldest, columns.createdMs[slot]!), +now);
  const steps = stepsOf(query, oldestMs, +now);
  return {
    step: steps.step,
    flow: flowOf(columns, steps),
    ages: agesOf(columns, +now),
    timeToFix: timeToFixOf(columns, steps.startsMs[0]!),
  };
}
