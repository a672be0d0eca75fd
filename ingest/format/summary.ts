// Sums over a UTC day or hour, kept beside the buckets. They are only a short cut: each names the buckets that it was
// made from, and is passed over as soon as those are not what is stored. See "Summaries" in docs/reports.md.
import { Binary, type Collection } from 'mongodb';
import { DAY_MS, HOUR_MS } from '@/platform/days';
import { mongo } from '@/platform/mongo/connection';
import type { ColumnCache, Columns, Listed } from './summary-input';
import { SOURCES_CHECKSUM } from './summary-sources';

/** A summary with any other is made again. */
export const SUMMARY_FORMAT = `3 ${SOURCES_CHECKSUM}`;

/** Every time zone's days and hours begin on a quarter of an hour. */
export const SLOT_MS = 15 * 60_000;

/** Summed apart, so that hiding bots or assets needs no single request. The index is 2 for a bot plus 1 for an asset. */
export const SHARES = ['people', 'peopleAssets', 'bots', 'botAssets'] as const;
export type Share = (typeof SHARES)[number];

export interface Range {
  fromMs: number;
  /** Not included. */
  toMs: number;
}

/** Wider than the years that ingest accepts. */
export const ALL_TIME: Range = { fromMs: Date.UTC(1970, 0, 2), toMs: Date.UTC(2300, 0) };

export interface PackedSteps {
  /** Float64: slot, requests, page views, errors, bytes. Slots count from the summary's start, unless it says otherwise. */
  sums: Binary;
  /** Int32: slot × LATENCY_BINS + bin, requests. */
  latencies: Binary;
}

export interface PackedList {
  /** An array of texts as JSON, which is read several times as fast as one in BSON. */
  values: string;
  /** Int32, for each value: its requests, how many more it may have, and its number of pairs in `series`. */
  counts: Binary;
  /** Int32: slot since 1970, requests. */
  series: Binary;
  /** No value that is left out has more requests than this. */
  floor: number;
}

/** A day's visitors, counted. */
export interface PackedReturns {
  /** Int32: a slot, the one in which they were last seen before or -1, and how many such visitors there are. */
  returns: Binary;
  traits: [string, number][][];
}

/** An hour's visitors one by one, since other hours have some of the same. */
export interface PackedSightings {
  /** Int32: visitor, slot, and an index into `words` for each trait. */
  sightings: Binary;
  words: string[];
}

export interface SummaryHeader {
  _id: string;
  format: string;
  startMs: number;
  /** The versions of the buckets whose requests it sums. */
  covers: string[];
  /** The versions of buckets that span its time but hold no request of it. */
  passes: string[];
}

/** A read fetches only the fields that its tallies name. */
export interface Summary extends SummaryHeader {
  steps?: Partial<Record<Share, PackedSteps>>;
  lists?: Partial<Record<Share, Record<string, PackedList>>>;
  /** Without series, those of a day's lists that were cut, if they are far shorter than its requests. */
  wholeLists?: Partial<Record<Share, Record<string, PackedList>>>;
  visitors?: Partial<Record<'all' | 'withoutAssets', PackedReturns | PackedSightings>>;
  /** `latencies` is Int32: bin, requests. */
  routes?: { host: string; router: string; latencies: Binary }[];
}

/** Adds up one kind of figure, from single requests and from summaries alike. */
export interface Tally {
  fields(shares: Share[]): string[];
  /** False if the summary has dropped something that is needed. */
  accepts?(summary: Summary, shares: Share[]): boolean;
  addSummary(summary: Summary, shares: Share[]): void;
  addRows(columns: Columns, rows: Uint16Array): void;
  /** All of a UTC day is added before any of the next. */
  endDay?(dayMs: number): void;
}

export const SUMMARY_HEADER = { format: 1, startMs: 1, covers: 1, passes: 1 };

export const summaries = async (): Promise<Collection<Summary>> => (await mongo()).collection('summaries');

/** Such as 2027-01-31 for a day, and 2027-01-31T18 for an hour. */
export const summaryId = ({ fromMs, toMs }: Range) =>
  new Date(fromMs).toISOString().slice(0, toMs - fromMs === DAY_MS ? 10 : 13);

export const packInts = (numbers: number[]) => new Binary(new Uint8Array(new Int32Array(numbers).buffer));
export const packFloats = (numbers: number[]) => new Binary(new Uint8Array(new Float64Array(numbers).buffer));
export const unpackInts = (packed: Binary) => new Int32Array(new Uint8Array(packed.value()).buffer);
export const unpackFloats = (packed: Binary) => new Float64Array(new Uint8Array(packed.value()).buffer);

export const startOf = (ms: number, spanMs: number) => Math.floor(ms / spanMs) * spanMs;

export const dayAt = (dayMs: number): Range => ({ fromMs: dayMs, toMs: dayMs + DAY_MS });

export const during = (listed: Listed[], { fromMs, toMs }: Range) =>
  listed.filter(({ firstMs, lastMs }) => lastMs >= fromMs && firstMs < toMs);

/** Each UTC day of the range that a bucket touches, in order, with those buckets. */
export function byDay(listed: Listed[], { fromMs, toMs }: Range): [number, Listed[]][] {
  const days = new Map<number, Listed[]>();
  for (const bucket of listed) {
    const lastMs = Math.min(bucket.lastMs, toMs - 1);
    for (let dayMs = startOf(Math.max(bucket.firstMs, fromMs), DAY_MS); dayMs <= lastMs; dayMs += DAY_MS) {
      if (!days.get(dayMs)?.push(bucket)) days.set(dayMs, [bucket]);
    }
  }
  return [...days].sort(([a], [b]) => a - b);
}

/** A range, cut wherever a UTC hour begins. */
export function hoursOf({ fromMs, toMs }: Range): Range[] {
  const hours: Range[] = [];
  for (let ms = startOf(fromMs, HOUR_MS); ms < toMs; ms += HOUR_MS) {
    hours.push({ fromMs: Math.max(ms, fromMs), toMs: Math.min(ms + HOUR_MS, toMs) });
  }
  return hours;
}

/** Whether a summary sums just the requests that are stored for its period. `listed` are the buckets `during` that. */
export async function isCurrent(summary: SummaryHeader, period: Range, listed: Listed[], cache: ColumnCache) {
  if (summary.format !== SUMMARY_FORMAT) return false;
  const unknown = new Map(listed.map((bucket) => [bucket.version, bucket]));
  if (!summary.covers.every((version) => unknown.delete(version))) return false;
  for (const version of summary.passes) unknown.delete(version);
  // A request that lasted for days stretches its bucket over hours of which it holds nothing.
  return !(await cache.holdsAny([...unknown.values()], period));
}
