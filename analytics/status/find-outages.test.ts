import { expect, test } from 'vitest';
import { filtersInput } from '@/analytics/traffic-query';
import { ALL_TIME } from '@/ingest/format/summary';
import { useLogs } from '@/ingest/logs.fixture';
import { findOutages } from './find-outages';
import { interrupted, lines, minute, NOON_MS, UNROUTED } from './scenes.fixture';

const { ingest } = useLogs();

async function outagesIn(log) {
  await ingest(log);
  return findOutages(ALL_TIME);
}

const span = (from, to) => ({ from: minute(from).toISOString(), to: minute(to).toISOString() });
const status = (DownstreamStatus) => ({ DownstreamStatus });
const shop = { host: 'shop.example.com', recovered: true };

test.each([
  ['502s', interrupted(status(502)), { cause: 'gateway', router: 'shop@docker', failed: 80, requests: 80 }],
  ['500s', interrupted(status(500)), { cause: 'error' }],
  ['a vanished router', interrupted(UNROUTED), { cause: 'unrouted', router: 'shop@docker' }],
  ['one dead server of two', interrupted((index) => status(index % 2 ? 200 : 502)), { failed: 40 }],
  ['502s among redirects and hang-ups', interrupted((index) => status([502, 301, 499, 0][index % 4])), { failed: 20 }],
  ['failures of the only path', interrupted(status(503)).map((line) => line.replace(/item\/\d/, 'health')), {}],
  ['502s without router names', interrupted(status(502)).map((line) => line.replace('RouterName', 'X')), {}],
])('%s are an outage, found to the minute', async (_, log, details) => {
  expect(await outagesIn(log)).toMatchObject([{ ...shop, ...span(20, 40), ...details }]);
});

const scanner = (index) => ({ ...UNROUTED, ClientHost: '203.0.113.9', RequestPath: `/wp-${index}.php` });
const redirected = { RequestHost: 'made-up.test', RouterName: 'web-to-websecure@internal', DownstreamStatus: 301 };

test.each([
  ['WebSockets', interrupted(status(0))],
  ['clients that leave', interrupted(status(499))],
  ["a service's own 404s", interrupted(status(404))],
  ['silence', [...lines(-60, 0), ...lines(300, 360)]],
  [
    'a restart of ten seconds',
    [...lines(0, 20, {}, 60), ...lines(20, 20.17, status(502), 60), ...lines(20.2, 40, {}, 60)],
  ],
  ['one flaky path', [...lines(-60, 60), ...lines(20, 40, { ...status(500), RequestPath: '/feed' }, 20)]],
  [
    'one flaky path on a quiet night',
    [...lines(-300, 300, {}, 0.05), ...lines(1, 19, { ...status(504), RequestPath: '/feed' })],
  ],
  ['a scanner on a quiet night', [...lines(-300, 300, {}, 0.05), ...lines(1, 19, scanner)]],
  [
    'unknown hosts',
    [...lines(-60, 60), ...lines(0, 5, redirected), ...lines(5, 40, { ...UNROUTED, RequestHost: 'made-up.test' })],
  ],
  ['404s in a log without router names', interrupted(status(404)).map((line) => line.replace('RouterName', 'X'))],
])('%s: no outage', async (_, log) => {
  expect(await outagesIn(log)).toEqual([]);
});

test('a long outage is one, with every failure counted, from whichever part of it is asked for', async () => {
  const found = await outagesIn([...lines(-60, 7), ...lines(7, 1000, status(502), 1), ...lines(1000, 1030)]);
  expect(found).toMatchObject([{ ...shop, ...span(7, 1000), failed: 993 }]);
  expect(await findOutages({ fromMs: +minute(900), toMs: +minute(901) })).toEqual(found);
  expect(await findOutages({ fromMs: 0, toMs: NOON_MS })).toEqual([]);
});

test('an outage at the end of the log has not recovered', async () => {
  expect(await outagesIn([...lines(-60, 20), ...lines(20, 30, status(502))])).toMatchObject([{ recovered: false }]);
});

test('an outage that ends in a silent night has recovered once the service answers, even after one more failure', async () => {
  const morning = [...lines(600, 601, status(502), 1), ...lines(601, 700, {}, 1)];
  const found = await outagesIn([...lines(-60, 20), ...lines(20, 30, status(502)), ...morning]);
  expect(found).toMatchObject([{ ...shop, ...span(20, 30) }]);
});

test('a host that never answered is named, not its router', async () => {
  expect(await outagesIn(lines(0, 30, status(502)))).toMatchObject([{ host: shop.host, router: 'shop@docker' }]);
});

test("one router's outage is found on a busy host, and a whole host's is told once", async () => {
  const api = { RouterName: 'api@docker' };
  const found = await outagesIn([
    ...[...lines(-60, 100, {}, 12), ...lines(100, 110, status(502), 12), ...lines(110, 130, {}, 12)],
    ...[...lines(-60, 20, api), ...lines(20, 40, { ...api, ...status(502) }), ...lines(40, 100, api)],
    ...[...lines(100, 110, { ...api, ...status(502) }), ...lines(110, 130, api)],
  ]);
  expect(found).toMatchObject([
    { ...span(20, 40), subject: 'host=shop.example.com&router=api%40docker' },
    { ...span(100, 110), subject: 'host=shop.example.com' },
  ]);
  expect(await findOutages({ ...ALL_TIME, filters: filtersInput.parse(['host=www.example.com']) })).toEqual([]);
});

test('a retired host stops being down after a week', async () => {
  const [outage, ...others] = await outagesIn([...lines(-60, 0), ...lines(0, 10 * 1440, UNROUTED, 0.05)]);
  expect([outage.to.slice(0, 10), others]).toEqual(['2026-03-17', []]);
});
