import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { buckets } from '@/ingest/format/collections';
import { summaries } from '@/ingest/format/summary';
import { ValueCounts } from '@/ingest/format/summary-counts';
import { jsonLine, report, storedRequests, useLogs } from '@/ingest/logs.fixture';
import { refreshSummaries } from './keep-summaries';

const { ingest } = useLogs();
const at = (...times) => times.map((time) => jsonLine({ StartUTC: `2026-03-${time}:00:00Z` }));
const summed = async () => (await summaries()).distinct('_id');

test('an import sums the days that have requests, and removing the requests removes their sums', async () => {
  await ingest(at('02T10', '05T10'));
  expect(await summed()).toEqual(['2026-03-02', '2026-03-05']);
  await (await buckets()).deleteMany({});
  expect(await storedRequests()).toBe(0);
  await refreshSummaries();
  expect(await summed()).toEqual([]);
});

test('buckets stored without summaries, or with those of another format, get new ones', async () => {
  await ingest(at('02T10', '03T10'));
  const made = await (await summaries()).find().sort('_id').toArray();
  await (await summaries()).deleteOne({ _id: '2026-03-02' });
  await (await summaries()).updateOne({ _id: '2026-03-03' }, { $set: { format: '0', steps: {} } });
  expect(await storedRequests()).toBe(2);
  await Promise.all([refreshSummaries(), refreshSummaries()]);
  expect(await (await summaries()).find().sort('_id').toArray()).toEqual(made);
});

test('a summary is used while a bucket that only spans its day grows', async () => {
  await ingest(at('03T10'));
  await ingest(at('02T10', '04T10'));
  const made = await (await summaries()).findOne({ _id: '2026-03-03' });
  await ingest(at('02T10', '04T10', '04T11'));
  // Without its sums, the day adds nothing if it is read from here.
  await (await summaries()).replaceOne({ _id: made._id }, { ...made, steps: {} });
  expect(await storedRequests()).toBe(3);
});

test('a report lists the referrers that the dashboard no longer counts', async () => {
  await ingest(
    Array.from({ length: 3000 }, (_, index) => jsonLine({ request_Referer: `https://site-${index % 600}.example/` })),
  );
  expect((await (await summaries()).findOne()).wholeLists.people.referrer.floor).toBe(0);
  expect(Object.values((await report()).referrers)).toEqual(Array(600).fill(5));
  const { breakdowns, referrerCount, approximate } = await trafficDashboard(OPERATOR, { range: 'all' });
  expect([breakdowns.referrer, referrerCount]).toMatchObject([{ rows: { length: 10 }, hasMore: true }, 100]);
  expect(approximate).toEqual(expect.arrayContaining(['referrerCount', 'referrers']));
});

test('however lists are cut and merged, each true count lies within what they state', () => {
  const lists = fc.array(fc.array(fc.integer({ min: 0, max: 12 }), { maxLength: 60, size: 'max' }), { maxLength: 6 });
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 8 }), (parts, most) => {
      const merged = new ValueCounts();
      for (const part of parts) {
        const counts = new ValueCounts();
        part.forEach((value, index) => {
          counts.of(String(value)).requests++;
          if (index % 20 === 19) counts.cut(most + 2);
        });
        counts.cut(most);
        merged.addPacked(counts.pack());
        merged.cut(most + 1);
      }
      for (let value = 0; value <= 12; value++) {
        const counted = merged.counted.get(String(value));
        const missed = parts.flat().filter((one) => one === value).length - (counted?.requests ?? 0);
        expect(missed).toBeGreaterThanOrEqual(0);
        expect(missed).toBeLessThanOrEqual(merged.slackOf(counted));
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
