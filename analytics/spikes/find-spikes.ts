import { LRUCache } from 'lru-cache';
import { storedRange } from '@/analytics/stored-range';
import type { Range } from '@/analytics/time-range';
import { filtersInput, type Selection } from '@/analytics/traffic-query';
import { countsBy, everything, requestsPerSlot } from '@/analytics/traffic-reads';
import { whileMongoAnswers } from '@/ingest/format/collections';
import { SLOT_MS } from '@/ingest/format/summary';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { processWide } from '@/platform/process-wide';
import { HISTORY_DAYS } from './baseline';
import { causesOf, totalOf } from './causes';
import { detectSpikes, type Surge, seriesOf, typicalShift } from './detect-spikes';
import { CAUSE_DIMENSIONS, type Spike } from './figures';

type Explanation = Pick<Spike, 'counted' | 'causes'>;

/** Pages are counted if they rose by at least this part of what all requests rose by. */
const PAGE_RISE = 0.3;
/** A spike this large is explained again only when it has grown by some percent, not at each new request. */
const LARGE_REQUESTS = 100_000;

const explanations = processWide(
  'spike explanations',
  () => new LRUCache<string, Explanation>({ max: 2000, ttl: 10 * MINUTE_MS }),
);

/**
 * A visit brings one request with the referrer and the page that matter, and many for assets that would drown them. So
 * pages are counted, unless the spike is one of assets or API calls.
 */
async function explain(during: Selection, shiftMs: number, { requests, expected }: Surge): Promise<Explanation> {
  const usual = { ...during, fromMs: during.fromMs + shiftMs, toMs: during.toMs + shiftMs };
  const [kinds, usualKinds] = await Promise.all([countsBy(during, ['kind']), countsBy(usual, ['kind'])]);
  const scale = expected / (totalOf(usualKinds) || 1);
  const [pages, usualPages] = [kinds.get('kind')?.get('page') ?? 0, (usualKinds.get('kind')?.get('page') ?? 0) * scale];
  const pagesRose =
    (pages - usualPages) * expected >= PAGE_RISE * (requests - expected) * usualPages &&
    pages - usualPages > (requests - expected) / 200;
  const filters = pagesRose ? new Map([...during.filters, ...filtersInput.parse(['kind=page'])]) : during.filters;
  const count = (selection: Selection) => countsBy({ ...selection, filters }, ['kind', ...CAUSE_DIMENSIONS]);
  return {
    counted: pagesRose ? 'pages' : 'requests',
    causes: causesOf(await count(during), await count(usual), scale),
  };
}

async function readSeries(selection: Selection, stored: Range) {
  // Each day is judged by the weeks before it, and those by theirs.
  const fromMs = Math.max(stored.fromMs, selection.fromMs - 2 * HISTORY_DAYS * DAY_MS);
  const toMs = Math.min(stored.toMs, selection.toMs + HISTORY_DAYS * DAY_MS);
  if (fromMs >= toMs) return seriesOf(new Map());
  const days = { fromMs: Math.floor(fromMs / DAY_MS) * DAY_MS, toMs: Math.ceil(toMs / DAY_MS) * DAY_MS };
  const all = await requestsPerSlot(everything(days));
  const isNarrowed = selection.filters.size > 0 || selection.hideBots || selection.hideAssets;
  return seriesOf(isNarrowed ? await requestsPerSlot({ ...selection, ...days }) : all, all);
}

/** The spikes that touch a range, oldest first, each with its causes. The caller checks access. */
export function findSpikes(chosen: Range & Partial<Selection>): Promise<Spike[]> {
  const selection = { ...everything(chosen), ...chosen };
  return whileMongoAnswers(async () => {
    const stored = await storedRange();
    if (!stored) return [];
    const { firstSlot, counts } = await readSeries(selection, stored);
    const spikes: Spike[] = [];
    for (const surge of detectSpikes(counts)) {
      const [fromMs, toMs] = [(firstSlot + surge.from) * SLOT_MS, (firstSlot + surge.to) * SLOT_MS];
      if (toMs <= selection.fromMs || fromMs >= selection.toMs) continue;
      const { requests, expected } = surge;
      const size = requests < LARGE_REQUESTS ? requests : requests.toPrecision(2);
      const key = JSON.stringify([
        fromMs,
        toMs,
        size,
        [...selection.filters],
        selection.hideBots,
        selection.hideAssets,
      ]);
      let explanation = explanations.get().get(key);
      if (!explanation) {
        const shiftMs = typicalShift(counts, surge) * SLOT_MS;
        explanation = await explain({ ...selection, fromMs, toMs }, shiftMs, surge);
        explanations.get().set(key, explanation);
      }
      const leading = (wanted: string) =>
        explanation.causes.find(({ dimension }) => dimension === wanted)?.value ?? null;
      spikes.push({
        from: new Date(fromMs).toISOString(),
        to: new Date(toMs).toISOString(),
        referrer: leading('referrer'),
        path: leading('path'),
        requests,
        expected: Math.round(expected),
        ...explanation,
      });
    }
    return spikes;
  });
}
