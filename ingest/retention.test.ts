import { afterEach, expect, test, vi } from 'vitest';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { DAY_MS } from '@/platform/days';
import { followLogs } from './follow-logs';
import { buckets } from './format/collections';
import { summaries } from './format/summary';
import { jsonLine, report, storedRequests, useLogs } from './logs.fixture';
import { expireRequests } from './retention';

const { ingest, write, warn, warnings } = useLogs();
const NOW = new Date('2026-03-12T15:00:00Z');
const daysAgo = (days) => Date.UTC(2026, 2, 12) - days * DAY_MS;
const requests = [...madeUpRequests({ requests: 12_000, days: 10, startMs: daysAgo(10) })];
const lines = requests.map((request) => `${LINE_FORMATS.json(request)}\n`);
const since = (days) => requests.filter(({ startMs }) => startMs >= daysAgo(days));

function keepFor(days) {
  vi.useFakeTimers({ toFake: ['Date'], now: NOW, shouldAdvanceTime: true });
  vi.stubEnv('BACKPLANE_RETENTION_DAYS', String(days));
}
afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  await expireRequests();
});

async function expectJust(kept) {
  const { requests, bytes, statuses, days, referrers } = await report();
  expect({ requests, bytes, statuses, days, referrers }).toEqual(truthOf(kept));
}

test('nothing expires unless it is set', async () => {
  await ingest(lines.slice(0, 100));
  await expireRequests(new Date('2100-01-01'));
  expect(await storedRequests()).toBe(100);
});

test('older requests go, newer ones stay, and no second import changes that', async () => {
  await ingest(lines.slice(0, 11_000));
  keepFor(5);
  await Promise.all([expireRequests(), expireRequests()]);
  const old = requests.length - since(5).length;
  expect(await ingest(lines)).toMatchObject({ added: 1000, known: 11_000 - old, skipped: old });
  expect(warnings.join()).toContain(`BACKPLANE_RETENTION_DAYS) allows: ${old}`);
  expect(await ingest(lines.slice(3000))).toMatchObject({ added: 0 });
  await expectJust(since(5));
  expect(await (await summaries()).countDocuments({ startMs: { $lt: daysAgo(5) } })).toBe(0);

  // As from a shell that lacks the portal's setting.
  vi.stubEnv('BACKPLANE_RETENTION_DAYS', '');
  expect(await ingest(lines)).toMatchObject({ added: 0 });
  keepFor(8);
  await ingest(lines);
  await expectJust(since(8));
});

test('a bucket that is cut keeps nothing of its old requests, to the millisecond', async () => {
  const at = (ms, RequestPath) => jsonLine({ StartUTC: new Date(ms).toISOString(), RequestPath });
  await ingest([at(daysAgo(1), '/new'), at(daysAgo(1) - 1, '/old'), at(daysAgo(0), '/newer')]);
  keepFor(1);
  await expireRequests();
  const { values, coverage } = await (await buckets()).findOne();
  expect([values.path, values.visitor.length, coverage.elsewhere]).toEqual([['/new', '/newer'], 2, [1]]);
});

test('a follower expires requests, and does not read them back in', async () => {
  await ingest(lines.slice(0, 6000));
  keepFor(2);
  const stopping = new AbortController();
  const following = followLogs([write(lines)], { warn }, stopping.signal);
  await expect.poll(storedRequests, { timeout: 60_000 }).toBe(since(2).length);
  stopping.abort();
  await following;
  await expectJust(since(2));
});

test.each(['0', '-1', '30d', '1.5'])('%s days are refused before anything is stored or removed', async (days) => {
  keepFor(days);
  await expect(expireRequests()).rejects.toThrow('BACKPLANE_RETENTION_DAYS must be');
  await expect(ingest(jsonLine())).rejects.toThrow('BACKPLANE_RETENTION_DAYS must be');
});
