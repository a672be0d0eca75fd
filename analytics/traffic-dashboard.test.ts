import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { externalReferrer } from '@/demo/traffic/world';
import { buckets } from '@/ingest/format/collections';
import { summaries } from '@/ingest/format/summary';
import { jsonLine, report, useLogs } from '@/ingest/logs.fixture';
import { refreshSummaries } from '@/ingest/summaries/keep-summaries';
import { BREAKDOWNS } from './breakdown-names';
import { breakdownTable, listBreakdown } from './list-breakdown';
import { listRequests, requestsTable } from './list-requests';
import { between, groupsOf, percentileOf, storedRows, sumsOf, visitorsAmong } from './plain-scan.fixture';
import { trafficDashboard } from './traffic-dashboard';
import { routeLatency, routeSlots } from './traffic-reads';

const { ingest } = useLogs();
const dashboard = (input, now = '2026-03-31T12:10:30Z') => trafficDashboard(OPERATOR, input, Date.parse(now));
const START_MS = Date.parse('2026-03-27');
const iso = (ms) => new Date(ms).toISOString();

/** Four days over Europe's change of clocks. Small logs of the second give it enough buckets for summaries of hours. */
async function storeBusyDays() {
  const lines = [...madeUpRequests({ requests: 14_000, days: 4, startMs: START_MS })].map((request, index) => {
    const rare = { path: `/once/${index}`, referrer: externalReferrer(`https://once-${index}.example/`) };
    const changed = { ...request, ...(index % 2 && rare), ...(index % 97 === 0 && { status: 0 }) };
    return `${LINE_FORMATS.json(changed)}\n`;
  });
  const ofSecondDay = lines.filter((line) => line.includes('"StartUTC":"2026-03-28'));
  await ingest(lines.filter((line) => !line.includes('"StartUTC":"2026-03-28')));
  for (let first = 0; first < ofSecondDay.length; first += 100) await ingest(ofSecondDay.slice(first, first + 100));
  await refreshSummaries();
}

const FILTERS = {
  'host=Shop.example.com': (row) => row.host === 'shop.example.com',
  'status!=2xx': (row) => Math.floor(row.status / 100) !== 2,
  'source=google': (row) => row.source === 'Google',
  'channel!=internal': (row) => row.channel !== 'internal',
  'browser!=Chrome': (row) => row.browser !== 'Chrome',
  'path=/': (row) => row.path === '/',
};

const instant = fc.oneof(
  fc.integer({ min: -1, max: 5 }).map((day) => day * 864e5),
  fc.integer({ min: 0, max: 4 * 96 }).map((slot) => slot * 9e5),
  fc.integer({ min: 0, max: 4 * 864e5 }),
);
const view = fc.record({
  ends: fc.uniqueArray(instant, { minLength: 2, maxLength: 2 }),
  timezone: fc.constantFrom('UTC', 'Europe/Berlin', 'Asia/Kathmandu', 'America/St_Johns'),
  filter: fc.oneof(fc.constant([]), fc.subarray(Object.keys(FILTERS), { maxLength: 2 })),
  bots: fc.constantFrom('show', 'hide'),
  assets: fc.constantFrom('show', 'hide'),
});

function expectTimeline({ timeline, ...figures }, rows, to) {
  const inPeriod = between(rows, { from: timeline[0].time, to });
  expect(figures).toMatchObject(sumsOf(inPeriod));
  for (const [key, fraction] of Object.entries({ p50: 0.5, p95: 0.95, p99: 0.99 })) {
    const exact = percentileOf(inPeriod, fraction);
    if (exact === undefined) expect(figures[key]).toBeNull();
    else expect(Math.abs(figures[key] / exact - 1)).toBeLessThan(0.033);
  }
  const steps = timeline.map(({ time }, step) => between(inPeriod, { from: time, to: timeline[step + 1]?.time ?? to }));
  expect(timeline).toMatchObject(steps.map(sumsOf));
}

async function expectPlainFigures(stored, { ends, ...choice }) {
  const [from, to] = ends.toSorted((a, b) => a - b).map((ms) => iso(START_MS + ms));
  const chosen = stored.filter(
    (row) =>
      choice.filter.every((filter) => FILTERS[filter](row)) &&
      !(choice.bots === 'hide' && row.bot) &&
      !(choice.assets === 'hide' && row.kind === 'asset'),
  );
  const rows = between(chosen, { from, to });
  const answer = await dashboard({ from, to, ...choice });
  expectTimeline(answer, chosen, to);
  expectTimeline(answer.previous, chosen, answer.previous.to);
  for (const name of BREAKDOWNS) {
    const { rows: listed, approximate, maxError } = answer.breakdowns[name];
    const groups = groupsOf(rows, name);
    expect(approximate).toBe(maxError > 0);
    for (const { value, requests, visitors } of listed) {
      expect(Math.abs(groups.get(value).length - requests)).toBeLessThanOrEqual(maxError);
      if (visitors !== null) expect(visitors).toBe(visitorsAmong(groups.get(value)));
      groups.delete(value);
    }
    const mostUnlisted = Math.max(0, ...[...groups.values()].map(({ length }) => length));
    expect(mostUnlisted).toBeLessThanOrEqual((listed.length < 10 ? 0 : listed.at(-1).requests) + maxError);
  }
  const referrers = Object.fromEntries([...groupsOf(rows, 'referrer')].map(([host, { length }]) => [host, length]));
  expect((await report({ from, to, ...choice })).referrers).toEqual(referrers);
  const { items, total } = await listRequests(OPERATOR, { from, to, ...choice, page: 3, limit: 40 });
  const newest = rows.map(({ ms }) => ms).sort((a, b) => b - a);
  expect([total, items.map(({ time }) => time)]).toEqual([rows.length, newest.slice(80, 120).map(iso)]);
}

test('any range, zone, filter and switch gives the figures of a plain scan, with current summaries or stale ones', async () => {
  await storeBusyDays();
  const check = async (numRuns, seed) => {
    const stored = await storedRows();
    await expectPlainFigures(stored, {
      ends: [-864e5, 15 * 864e5],
      timezone: 'Asia/Kolkata',
      filter: [],
      assets: 'hide',
    });
    await fc.assert(
      fc.asyncProperty(view, (chosen) => expectPlainFigures(stored, chosen)),
      { numRuns, seed, endOnFailure: true },
    );
  };
  const made = await (await summaries()).find().toArray();
  expect(made).toHaveLength(4 + 24);
  expect(made.some(({ lists }) => lists.people?.path.floor > 0)).toBe(true);
  await check(25, 1);

  // As if each writer were killed before it got to the summaries: late lines arrive, and a bucket is removed.
  await ingest(['2026-03-27T05:00:00Z', '2026-03-28T13:30:00Z'].map((StartUTC) => jsonLine({ StartUTC })));
  await (await buckets()).deleteOne({ requests: 100 });
  await (await summaries()).deleteMany({});
  await (await summaries()).insertMany(made);
  await check(8, 2);

  const stored = await storedRows();
  const range = { fromMs: START_MS + 9e5, toMs: START_MS + 4 * 864e5 };
  const ofShop = stored.filter(({ ms, host }) => ms >= range.fromMs && host === 'shop.example.com');
  const failed = (await routeSlots(range)).filter(({ host, status }) => host === 'shop.example.com' && status === 502);
  expect(failed.reduce((sum, { requests }) => sum + requests, 0)).toBe(
    ofShop.filter(({ status }) => status === 502).length,
  );
  const days = (await routeLatency(range)).filter(({ host }) => host === 'shop.example.com');
  expect(days.map(({ dayMs }) => (dayMs - START_MS) / 864e5)).toEqual([0, 1, 2, 3]);
  const lastDay = ofShop.filter(({ ms }) => ms >= days[3].dayMs);
  expect(days[3].latencies.percentileMs(0.95) / percentileOf(lastDay, 0.95)).toBeCloseTo(1, 1);
  const paths = await listBreakdown(OPERATOR, 'path', { range: 'all' });
  expect(paths).toMatchObject({ total: groupsOf(stored, 'path').size, approximate: false });
}, 120_000);

test.each([
  ['https://www.google.co.uk/', '', 'Google', 'search'],
  ['android-app://com.google.android.googlequicksearchbox/', '', 'Google', 'search'],
  ['android-app://com.google.android.gm/', '', 'Gmail', 'email'],
  ['https://gemini.google.com/', '', 'Gemini', 'ai'],
  ['https://sites.google.com/', '', 'sites.google.com', 'referral'],
  ['https://google.evil.example/', '', 'google.evil.example', 'referral'],
  ['https://news.ycombinator.com/', '', 'Hacker News', 'social'],
  ['https://old.reddit.com/r/x', '', 'Reddit', 'social'],
  ['', '?utm_source=chatgpt.com', 'ChatGPT', 'ai'],
  ['', '?utm_source=Discord', 'Discord', 'social'],
  ['https://www.google.com/', '?utm_source=google&utm_medium=CPC', 'Google', 'paid'],
  ['', '?utm_source=newsletter', 'newsletter', 'email'],
  ['https://blog.example/', '?utm_campaign=launch', 'blog.example', 'campaign'],
  ['https://www.example.com/', '', '', 'internal'],
  ['', '', '', 'direct'],
])(
  'a request from "%s" with "%s" has the source "%s" and the channel %s',
  async (request_Referer, query, source, channel) => {
    await ingest(jsonLine({ request_Referer, RequestPath: `/${query}` }));
    const { breakdowns } = await dashboard({ range: 'all' });
    const values = (name) => breakdowns[name].rows.map(({ value }) => value);
    expect([values('source'), values('channel')]).toEqual([source ? [source] : [], [channel]]);
    expect((await report({ filter: [`source=${source}`, `channel=${channel}`] })).requests).toBe(1);
  },
);

test('a filter that asks for a bot or a kind overrides its switch', async () => {
  await ingest([jsonLine({ 'request_User-Agent': 'curl/8.5.0' }), jsonLine({ RequestPath: '/a.css' })]);
  const count = async (...filter) => (await report({ bots: 'hide', assets: 'hide', filter })).requests;
  expect([await count(), await count('bot=curl'), await count('bot!='), await count('kind=asset')]).toEqual([
    0, 1, 1, 1,
  ]);
});

test.each([
  [{ range: '7d' }, '2026-03-17T23:00', '2026-03-24T14:00'],
  [{ range: '24h' }, '2026-03-29T12:15', '2026-03-30T12:15'],
  [{ from: '2026-03-30', through: '2026-03-30' }, '2026-03-28T23:00', '2026-03-29T22:00'],
])('the period before %j is the like one on the clock', async (input, from, to) => {
  const { previous } = await dashboard({ ...input, timezone: 'Europe/Berlin' });
  expect([previous.from, previous.to]).toEqual([`${from}:00.000Z`, `${to}:00.000Z`]);
});

test('the period before is partial if the log begins within it', async () => {
  await ingest(jsonLine({ StartUTC: '2026-03-02T00:05:00Z' }));
  const isPartial = async (through) => (await dashboard({ from: '2026-03-03', through })).previous.isPartial;
  expect([await isPartial('2026-03-03'), await isPartial('2026-03-04')]).toEqual([false, true]);
});

test('a log without durations has no latency', async () => {
  await ingest(jsonLine());
  expect(await dashboard({ range: 'all' })).toMatchObject({ requests: 1, errorRate: 0, p50: null });
});

describe('the lists behind the dashboard', () => {
  const lines = ['/a', '/B', '/b', '/b', '/ws'].map((RequestPath, index) =>
    jsonLine({ RequestPath, Duration: 1e6 * (index + 1), DownstreamStatus: RequestPath === '/ws' ? 0 : 200 }),
  );

  test('are searched, sorted and paged', async () => {
    await ingest(lines);
    const second = await listBreakdown(OPERATOR, 'path', { range: 'all', q: 'b', limit: 1, page: 2 });
    expect(second).toMatchObject({ items: [{ value: '/B', requests: 1 }], total: 2 });
    const { items } = await listRequests(OPERATOR, { range: 'all', sort: 'duration' });
    expect(items.map(({ durationMs }) => durationMs)).toEqual([4, 3, 2, 1, 5]);
    expect(await breakdownTable(OPERATOR, 'browser', { range: 'all' })).toEqual([
      ['browser', 'requests', 'visitors'],
      ['Firefox', 5, 1],
    ]);
    const [heading, ...rows] = await requestsTable(OPERATOR, { range: 'all', filter: ['path!=/b'] });
    expect(rows.map((row) => row[heading.indexOf('path')])).toEqual(['/ws', '/B', '/a']);
    await expect(listBreakdown(OPERATOR, 'visitor', {})).rejects.toMatchObject({ kind: 'notFound' });
  });

  test('are for staff only', async () => {
    const tester = { ...OPERATOR, role: 'tester' };
    for (const read of [listRequests, requestsTable])
      await expect(read(tester, {})).rejects.toMatchObject({ kind: 'forbidden' });
    for (const read of [listBreakdown, breakdownTable])
      await expect(read(tester, 'path', {})).rejects.toMatchObject({ kind: 'forbidden' });
  });
});
