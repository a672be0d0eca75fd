import { DIMENSION_NAMES, recordOf } from '@/ingest/format/dimensions';
import {
  type PackedList,
  type Range,
  SHARES,
  SLOT_MS,
  SUMMARY_FORMAT,
  type Summary,
  summaryId,
} from '@/ingest/format/summary';
import type { ValueCounts } from '@/ingest/format/summary-counts';
import type { Columns, ListName } from '@/ingest/format/summary-input';
import { RouteLatencyTally } from '@/ingest/format/summary-latency';
import { ListTally } from '@/ingest/format/summary-lists';
import { StepTally } from '@/ingest/format/summary-steps';
import { VisitorTally } from '@/ingest/format/summary-visitors';
import { DAY_MS } from '@/platform/days';

/** The values that a summary keeps of one dimension, for each of its four shares. */
const MOST_VALUES = { day: 500, hour: 200 };
/** Outages are found from these, so only a flood of made-up hosts should cut them. */
const MOST_ANSWERS = 2000;
/** A list of mostly single requests takes as much room as its buckets, and is no quicker to read. */
const LEAST_REQUESTS_A_VALUE = 5;
const MOST_WHOLE_CHARACTERS = 500_000;

const LISTS: ListName[] = [
  ...DIMENSION_NAMES.filter((name) => name !== 'visitor'),
  ...(['source', 'channel', 'referringSite', 'answer'] as const),
];

function fitsWhole({ counted, floor }: ValueCounts, requests: number): boolean {
  if (floor > 0 || counted.size * LEAST_REQUESTS_A_VALUE > requests) return false;
  let characters = 0;
  for (const value of counted.keys()) characters += value.length;
  return characters <= MOST_WHOLE_CHARACTERS;
}

/** Sums the requests that some buckets hold of a UTC day or hour. */
export async function buildSummary(period: Range, buckets: AsyncIterable<Columns>): Promise<Summary> {
  const startMs = period.fromMs;
  const firstSlot = startMs / SLOT_MS;
  const shares = SHARES.map((share) => ({
    share,
    steps: new StepTally({ slotMs: SLOT_MS, stepOf: (slot) => slot - firstSlot }),
    lists: new ListTally(LISTS, { series: ['referrer', 'answer'], mostValues: 20_000 }),
  }));
  const visitors = { all: new VisitorTally(), withoutAssets: new VisitorTally() };
  const routes = new RouteLatencyTally();
  const [covers, passes]: [string[], string[]] = [[], []];

  for await (const columns of buckets) {
    const rows = columns.rowsIn(period);
    (rows.length > 0 ? covers : passes).push(columns.listed.version);
    if (rows.length === 0) continue;
    const rowsByShare = columns.rowsByShare(rows);
    shares.forEach(({ steps, lists }, share) => {
      for (const tally of [steps, lists]) tally.addRows(columns, rowsByShare[share] as Uint16Array);
    });
    visitors.all.addRows(columns, rows);
    visitors.withoutAssets.addRows(columns, rowsByShare[0] as Uint16Array);
    routes.addRows(columns, rows);
  }

  const isDay = period.toMs - startMs === DAY_MS;
  const summary: Required<Summary> = {
    _id: summaryId(period),
    format: SUMMARY_FORMAT,
    startMs,
    covers,
    passes,
    steps: {},
    lists: {},
    wholeLists: {},
    visitors: recordOf(['all', 'withoutAssets'], (view) => visitors[view][isDay ? 'packDay' : 'packHour'](startMs)),
    routes: routes.pack(),
  };
  for (const { share, steps, lists } of shares.filter(({ steps }) => steps.sums.size > 0)) {
    const whole: Record<string, PackedList> = {};
    const { requests } = steps.total;
    summary.steps[share] = steps.pack();
    summary.wholeLists[share] = whole;
    summary.lists[share] = recordOf(LISTS, (name) => {
      const list = lists.lists[name];
      const most = name === 'answer' ? MOST_ANSWERS : MOST_VALUES[isDay ? 'day' : 'hour'];
      if (isDay && list.counted.size > most && fitsWhole(list, requests)) whole[name] = list.pack();
      list.cut(most);
      return list.pack(true);
    });
  }
  return summary;
}
