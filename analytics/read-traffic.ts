// The one way in which reports read requests: each UTC day from its summary if that will do, else each of its hours
// from theirs, and what is left from the buckets.
import {
  ALL_TIME,
  byDay,
  during,
  hoursOf,
  isCurrent,
  type Range,
  SHARES,
  SUMMARY_HEADER,
  type Summary,
  summaries,
  summaryId,
  type Tally,
} from '@/ingest/format/summary';
import { ColumnCache, type Listed, listBuckets } from '@/ingest/format/summary-input';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { processWide } from '@/platform/process-wide';
import { chooseRows } from './choose-rows';
import { type ReferrerClassifier, referrerClassifier } from './referrer-kind';
import type { Selection } from './traffic-query';

const CACHE_BYTES = 128 * 2 ** 20;
const DAYS_PER_FETCH = 32;

const cache = processWide('traffic buckets', () => new ColumnCache(CACHE_BYTES));

/** One that has no `fields` needs single requests, and so do all others in the same read. */
export type Reader = Tally | (Pick<Tally, 'addRows' | 'endDay'> & { fields?: undefined });

class Reading {
  private readonly shares;
  /** Undefined if summaries cannot answer. */
  private readonly tallies: Tally[] | undefined;

  constructor(
    private readonly selection: Selection,
    private readonly readers: Reader[],
    private readonly own: ReferrerClassifier,
    needsRows: boolean,
  ) {
    const { filters, hideBots, hideAssets } = selection;
    this.shares = SHARES.filter((_, index) => !(hideBots && index & 2) && !(hideAssets && index & 1));
    const isSummed = !needsRows && filters.size === 0 && readers.every((reader) => reader.fields);
    this.tallies = isSummed ? (readers as Tally[]) : undefined;
  }

  async readDays(days: [number, Listed[]][]): Promise<void> {
    const { fromMs, toMs } = this.selection;
    const within = (dayMs: number) => ({ fromMs: Math.max(dayMs, fromMs), toMs: Math.min(dayMs + DAY_MS, toMs) });
    const found = await this.fetch(
      days.map(([dayMs]) => within(dayMs)),
      DAY_MS,
    );
    for (const [index, [dayMs, listed]] of days.entries()) {
      const rest = await this.addSummaries([within(dayMs)], found, listed);
      const hours = this.tallies && listed.length > 2 ? rest.flatMap(hoursOf) : rest;
      const spans = await this.addSummaries(hours, await this.fetch(hours, HOUR_MS), listed);
      const next = days[index + 1];
      await this.scan(joined(spans), listed, next && !this.tallies ? next[1] : []);
      for (const reader of this.readers) reader.endDay?.(dayMs);
    }
  }

  /** The summaries of those periods that are a whole `spanMs`. */
  private async fetch(periods: Range[], spanMs: number): Promise<Map<string, Summary>> {
    const ids = periods.filter(({ fromMs, toMs }) => toMs - fromMs === spanMs && fromMs % spanMs === 0).map(summaryId);
    if (!this.tallies || ids.length === 0) return new Map();
    const fields = this.tallies.flatMap((tally) => tally.fields(this.shares)).map((field) => [field, 1]);
    const projection = { ...SUMMARY_HEADER, ...Object.fromEntries(fields) };
    const found = await (await summaries()).find({ _id: { $in: ids } }, { projection }).toArray();
    return new Map(found.map((summary) => [summary._id, summary]));
  }

  /** Gives the periods that are still to be read. */
  private async addSummaries(periods: Range[], found: Map<string, Summary>, listed: Listed[]): Promise<Range[]> {
    const { shares, tallies = [] } = this;
    const rest: Range[] = [];
    for (const period of periods) {
      const summary = found.get(summaryId(period));
      const willDo =
        summary &&
        tallies.every((tally) => tally.accepts?.(summary, shares) ?? true) &&
        (await isCurrent(summary, period, during(listed, period), cache.get()));
      if (!willDo) rest.push(period);
      else for (const tally of tallies) tally.addSummary(summary, shares);
    }
    return rest;
  }

  private async scan(spans: Range[], listed: Listed[], upcoming: Listed[]): Promise<void> {
    for (const span of spans) {
      for await (const columns of cache.get().read(during(listed, span), upcoming)) {
        const rows = chooseRows(columns, columns.rowsIn(span), this.selection, this.own);
        if (rows.length > 0) for (const reader of this.readers) reader.addRows(columns, rows);
      }
    }
  }
}

/** Joins periods that follow one another. */
function joined(periods: Range[]): Range[] {
  const spans: Range[] = [];
  for (const { fromMs, toMs } of periods) {
    const last = spans.at(-1);
    if (last?.toMs === fromMs) last.toMs = toMs;
    else spans.push({ fromMs, toMs });
  }
  return spans;
}

interface ReadOptions {
  own?: ReferrerClassifier;
  /** For slots finer than those of summaries. */
  needsRows?: boolean;
}

/** Feeds each selected request to the readers once, by itself or within a summary. */
export async function readTraffic(selection: Selection, readers: Reader[], options: ReadOptions = {}): Promise<void> {
  const { fromMs, toMs } = selection;
  const range = { fromMs: Math.max(fromMs, ALL_TIME.fromMs), toMs: Math.min(toMs, ALL_TIME.toMs) };
  const [listed, own] = await Promise.all([listBuckets(range), options.own ?? referrerClassifier()]);
  const reading = new Reading({ ...selection, ...range }, readers, own, options.needsRows ?? false);
  const days = byDay(listed, range);
  for (let first = 0; first < days.length; first += DAYS_PER_FETCH) {
    await reading.readDays(days.slice(first, first + DAYS_PER_FETCH));
  }
}
