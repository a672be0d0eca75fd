import { describe, expect, test, vi } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { buckets } from '@/ingest/format/collections';
import { summaries } from '@/ingest/format/summary';
import { jsonLine, report, useLogs } from '@/ingest/logs.fixture';
import { closeEverything } from '@/platform/process-wide';
import { requestsInLast24Hours } from './recent-requests';
import { trafficDashboard } from './traffic-dashboard';
import { trafficReport } from './traffic-report';

const { ingest, warnings } = useLogs();
const requests = [...madeUpRequests({ requests: 13_000 })];
const month = requests.map((request) => `${LINE_FORMATS.json(request)}\n`);
const from = (...referrers) => referrers.map((request_Referer) => jsonLine({ request_Referer }));
const at = (...times) => times.map((StartUTC) => jsonLine({ StartUTC }));
const dashboard = (input, now = '2026-03-31T12:10:30Z') => trafficDashboard(OPERATOR, input, Date.parse(now));

test('any range and filter gives the figures of just those requests', async () => {
  await ingest(month);
  const between = (first, last) => (request) =>
    request.startMs >= Date.parse(first) && request.startMs < Date.parse(last);
  const cases = [
    [{ from: '2026-03-05T07:07:07Z', to: '2026-03-29' }, between('2026-03-05T07:07:07Z', '2026-03-29')],
    [{ from: '2026-03-05T02:00+02:00', to: '2026-03-05T06:00' }, between('2026-03-05', '2026-03-05T06:00Z')],
    [
      { filter: ['host=Shop.example.com', 'status=5xx', 'status=404'] },
      (r) => r.site.name === 'shop' && (r.status >= 500 || r.status === 404),
    ],
    [
      { filter: ['referrer=www.google.com', 'path=/'] },
      (r) => r.referrer?.externalDomain === 'google.com' && r.path.split('?')[0] === '/',
    ],
    [{ filter: ['browser=firefox'] }, (r) => r.visitor.agent.includes('Firefox')],
    [{ filter: ['bot='] }, (r) => !r.visitor.isBot],
  ];
  for (const [input, isChosen] of cases) {
    const truth = truthOf(requests.filter(isChosen));
    expect(truth.requests).toBeGreaterThan(0);
    expect(await report(input)).toEqual({ ...truth, missingHeaders: [], needsSite: false });
  }
});

test("days are the zone's own, also when its clocks change", async () => {
  await ingest(at('2026-03-28T18:14:59Z', '2026-03-28T18:15:00Z', '2026-03-29T21:59:59Z', '2026-03-29T22:00:00Z'));
  expect((await report({ timezone: 'Asia/Kathmandu' })).days).toEqual({
    '2026-03-28': 1,
    '2026-03-29': 1,
    '2026-03-30': 2,
  });
  const shortDay = await dashboard({ timezone: 'Europe/Berlin', from: '2026-03-29', through: '2026-03-29' });
  expect(shortDay).toMatchObject({ requests: 1, days: { '2026-03-29': 1 }, timeline: { length: 23 * 4 } });
});

test.each([
  [{ from: '03/02/2026' }, 'no ISO 8601 time'],
  [{ to: '2026-02-30' }, 'no ISO 8601 time'],
  [{ from: '2026-03-02', to: '2026-03-02' }, 'The range is empty'],
  [{ timezone: 'Mars' }, 'no time zone'],
  [{ filter: ['colour=red'] }, 'with a key from host'],
  [{ filter: ['status=bad'] }, 'no status'],
])('%j is refused', async (input, cause) => {
  await expect(report(input)).rejects.toThrow(cause);
});

test('only staff may read traffic', async () => {
  for (const read of [trafficReport, trafficDashboard]) {
    await expect(read(null, {})).rejects.toMatchObject({ kind: 'signedOut' });
    await expect(read({ ...OPERATOR, role: 'tester' }, {})).rejects.toMatchObject({ kind: 'forbidden' });
  }
});

test('a bucket of a later format is refused, not misread', async () => {
  await ingest(at('2026-01-01T00:00:00Z'));
  await (await buckets()).updateMany({}, { $inc: { format: 1 } });
  await (await summaries()).deleteMany({});
  await closeEverything();
  await expect(report()).rejects.toThrow('A newer Backplane');
});

describe('referrers', () => {
  const domains = async () => Object.keys((await report()).referrers);

  test('are listed by lower-case host, without port or www', async () => {
    await ingest(
      from('HTTPS://WWW.A.example:8443/x', 'a.example/y', 'https://a.example.?q=/', 'http://constructor/', 'null', ''),
    );
    expect((await report()).referrers).toEqual({ 'a.example': 3, constructor: 1 });
  });

  test('turn internal, in stored requests too, when a router serves their host or --site names it', async () => {
    await ingest(
      from(
        'https://example.com/',
        'https://docs.example.com/',
        'https://a.b.example/',
        'https://ab.example/',
        'https://portal.example/',
      ),
    );
    expect(await domains()).toEqual(['a.b.example', 'ab.example', 'docs.example.com', 'portal.example']);
    await ingest(jsonLine({ RequestHost: 'Docs.example.com' }), { sites: ['https://B.example/'] });
    vi.stubEnv('BACKPLANE_URL', 'https://portal.example');
    expect(await domains()).toEqual(['ab.example']);
    vi.unstubAllEnvs();
  });

  test('stay external when a scanner asks for their host', async () => {
    const probes = [undefined, 'web-to-websecure@internal'].map((RouterName) =>
      jsonLine({ RequestHost: 'www.google.com', RouterName }),
    );
    await ingest([...from('https://www.google.com/'), ...probes]);
    expect(await domains()).toEqual(['google.com']);
  });
});

describe('dropped headers', () => {
  test.each([
    [{ 'request_User-Agent': undefined }, 1, ['Referer', 'User-Agent']],
    [{ 'request_User-Agent': 'REDACTED', request_Referer: 'https://a.example/' }, 1, ['User-Agent']],
    [{}, 20, ['Referer']],
    [{}, 19, []],
    [{ 'request_User-Agent': 'curl/8.5.0' }, 50, []],
  ])('%j, %i times, lacks %j', async (fields, count, missing) => {
    await ingest(Array(count).fill(jsonLine(fields)));
    expect((await report()).missingHeaders).toEqual(missing);
    expect(warnings.join().includes('Referer=keep')).toBe(missing.length > 0);
  });

  test('requests from before the fix do not become direct ones after it', async () => {
    await ingest([jsonLine({ 'request_User-Agent': undefined }), ...from('', 'https://a.example/')]);
    const referrerKinds = { notLogged: 1, direct: 1, external: 1, internal: 0 };
    expect(await dashboard({})).toMatchObject({ missingHeaders: [], referrerKinds });
  });
});

describe('the dashboard', () => {
  test("has charts that add up to its totals, and counts each day's people", async () => {
    await ingest(month);
    for (const input of [
      { range: '24h' },
      {},
      { range: '30d' },
      { from: '2024-01-01' },
      { from: '2026-03-20T15:00Z', to: '2026-03-20T16:00Z' },
    ]) {
      const { timeline, range, leadingReferrers, visitors } = await dashboard({ ...input, timezone: 'Asia/Kolkata' });
      const chosen = requests.filter(
        ({ startMs }) => startMs >= Date.parse(range.from) && startMs < Date.parse(range.to),
      );
      const points = timeline.map(({ time }, index) => {
        const [fromMs, toMs] = [time, timeline[index + 1]?.time ?? range.to].map(Date.parse);
        const inStep = chosen.filter(({ startMs }) => startMs >= fromMs && startMs < toMs);
        const referrers = leadingReferrers.map((domain) => truthOf(inStep).referrers[domain] ?? 0);
        return {
          time,
          requests: inStep.length,
          errors: inStep.filter(({ status }) => status >= 500).length,
          referrers,
        };
      });
      expect(timeline).toMatchObject(points);
      const people = chosen.filter(({ visitor }) => !visitor.isBot);
      expect(visitors).toBe(
        new Set(people.map((r) => `${Math.floor(r.startMs / 864e5)} ${r.visitor.address} ${r.visitor.agent}`)).size,
      );
    }
  });

  test('counts neither a WebSocket nor a client that left as an error, and lists assets apart', async () => {
    await ingest(
      [0, 499, 502].map((DownstreamStatus) =>
        jsonLine({ DownstreamStatus, RequestPath: DownstreamStatus ? '/a.css' : '/ws' }),
      ),
    );
    const { timeline, paths, pathsWithoutAssets } = await dashboard({ range: 'all' });
    expect(timeline.filter((point) => point.requests > 0)).toMatchObject([{ requests: 3, errors: 1 }]);
    expect([paths, pathsWithoutAssets].map((list) => list.map(({ path }) => path))).toEqual([
      ['/a.css', '/ws'],
      ['/ws'],
    ]);
  });

  test('shows the latest traffic when the default range has none, but not in place of a chosen range', async () => {
    expect(await dashboard({})).toMatchObject({ hasTraffic: false, range: { preset: '7d' } });
    await ingest(at('2025-01-01T10:00:00Z', '2025-06-01T10:00:00Z'));
    expect(await dashboard({})).toMatchObject({ requests: 1, range: { isStandIn: true, lastDay: '2025-06-01' } });
    expect(await dashboard({ range: '7d' })).toMatchObject({ requests: 0, hasTraffic: true });
    expect(await requestsInLast24Hours(OPERATOR, Date.parse('2025-06-02T09:00:00Z'))).toBe(1);
  });
});
