// Keeps summaries up with the buckets. Reports are right without any of this, so it may be killed, raced or left out.
import { BSON } from 'mongodb';
import type { NewBucket } from '@/ingest/format/bucket';
import { isMongoAway, whileMongoAnswers } from '@/ingest/format/collections';
import {
  ALL_TIME,
  byDay,
  dayAt,
  during,
  hoursOf,
  isCurrent,
  type Range,
  SUMMARY_HEADER,
  type SummaryHeader,
  startOf,
  summaries,
  summaryId,
} from '@/ingest/format/summary';
import { ColumnCache, Columns, type Listed, listBuckets } from '@/ingest/format/summary-input';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@/platform/days';
import { processWide } from '@/platform/process-wide';
import { buildSummary } from './build-summary';

/** A day of ten million requests a month fits, so an import reads nothing back. */
const CACHE_BYTES = 40 * 2 ** 20;
/** A part of a day with no more buckets than this is as quickly read from them as from summaries of its hours. */
const MOST_BUCKETS_WITHOUT_HOURS = 24;
/** The many days of a bucket that spans more are as quickly read from it, and would be summed again as it grows. */
const SPARSE_BUCKET_MS = 7 * DAY_MS;
/** MongoDB takes 16 MiB. An hour with some 300,000 visitors is larger, and is read from its buckets. */
const MOST_SUMMARY_BYTES = 15 * 2 ** 20;
/** A line is written when its request ends, so a day's last lines come after the next day's first. */
const LATE_LINES_MS = 2 * HOUR_MS;

const state = processWide('summaries', () => ({
  cache: new ColumnCache(CACHE_BYTES),
  /** The days in which buckets ended that are not summed yet. */
  openDays: new Set<number>(),
  refreshedMs: Date.now(),
}));

function periodsOf(dayMs: number, listed: Listed[]): Range[] {
  const day = dayAt(dayMs);
  if (listed.length === 1 && listed.every(({ firstMs, lastMs }) => lastMs - firstMs > SPARSE_BUCKET_MS)) return [];
  if (listed.length <= MOST_BUCKETS_WITHOUT_HOURS) return [day];
  // Today's would be stale with the next request.
  return startOf(Date.now(), DAY_MS) === dayMs ? hoursOf(day) : [...hoursOf(day), day];
}

/** Gives whether the period has a summary afterwards. */
async function refreshPeriod(period: Range, listed: Listed[], stored: SummaryHeader | undefined): Promise<boolean> {
  const { cache } = state.get();
  const collection = await summaries();
  if (stored && (await isCurrent(stored, period, listed, cache))) {
    const { _id, covers } = stored;
    const passes = listed.map(({ version }) => version).filter((version) => !covers.includes(version));
    if (passes.join() !== stored.passes.join()) await collection.updateOne({ _id, covers }, { $set: { passes } });
    return true;
  }
  // One wrong date stretches a bucket over years, and those days need no summaries.
  if (period.toMs - period.fromMs === DAY_MS && !(await cache.holdsAny(listed, period))) return false;
  const summary = await buildSummary(period, cache.read(listed));
  if (BSON.calculateObjectSize(summary) > MOST_SUMMARY_BYTES) return false;
  await collection.replaceOne({ _id: summary._id }, summary, { upsert: true });
  return true;
}

async function refreshDays(firstMs: number, lastMs: number): Promise<void> {
  const range = { fromMs: startOf(firstMs, DAY_MS), toMs: startOf(lastMs, DAY_MS) + DAY_MS };
  const collection = await summaries();
  const ids = { $gte: summaryId(dayAt(range.fromMs)), $lt: summaryId(dayAt(range.toMs)) };
  const headers = await collection.find<SummaryHeader>({ _id: ids }, { projection: SUMMARY_HEADER }).toArray();
  const unclaimed = new Map(headers.map((header) => [header._id, header]));
  for (const [dayMs, listed] of byDay(await listBuckets(range), range).reverse()) {
    for (const period of periodsOf(dayMs, listed)) {
      const id = summaryId(period);
      if (await refreshPeriod(period, during(listed, period), unclaimed.get(id))) unclaimed.delete(id);
    }
  }
  if (unclaimed.size > 0) await collection.deleteMany({ _id: { $in: [...unclaimed.keys()] } });
}

/** Makes the summaries that are missing or stale, and removes those of requests that are gone. */
export async function refreshSummaries(): Promise<void> {
  state.get().openDays.clear();
  await whileMongoAnswers(() => refreshDays(ALL_TIME.fromMs, ALL_TIME.toMs));
}

/** Takes a bucket that was just written. Sums each day once the log has left it, and the latest once a minute. */
export async function noteStored(bucket: NewBucket): Promise<void> {
  const noted = state.get();
  const columns = new Columns(bucket);
  const { lastMs } = columns.listed;
  noted.cache.keep(columns);
  noted.openDays.add(startOf(lastMs, DAY_MS));
  try {
    for (const dayMs of noted.openDays) {
      if (dayMs + DAY_MS + LATE_LINES_MS <= lastMs && noted.openDays.delete(dayMs)) {
        // A day that other logs share waits for the end of the import, or each of them would read the others back.
        if (noted.cache.hasAll(await listBuckets(dayAt(dayMs)))) await refreshDays(dayMs, dayMs);
      }
    }
    if (Date.now() - noted.refreshedMs < MINUTE_MS) return;
    noted.refreshedMs = Date.now();
    await refreshDays(lastMs, lastMs);
  } catch (error) {
    if (!isMongoAway(error)) throw error;
  }
}
