import { appendFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { addToken } from '@/accounts/api-tokens';
import { followLogs } from '@/ingest/follow-logs';
import { jsonLine, useLogs } from '@/ingest/logs.fixture';
import { addMember } from '@/testing/members';
import { GET as getBreakdown } from './breakdowns/[name]/route';
import { GET as getLive } from './live/route';
import { GET as getRequests } from './requests/route';

const { ingest, write, warn } = useLogs();
let headers: Record<string, string>;
beforeAll(async () => {
  const token = await addToken(await addMember('staff'), { name: 'test' });
  headers = { Authorization: `Bearer ${token}` };
});

const call = (route, path, params = {}) =>
  route(new Request(new URL(path, 'http://localhost/api/v1/traffic/'), { headers }), {
    params: Promise.resolve(params),
  });

test('a list is paged as JSON, and whole as a CSV file in which no value is a formula', async () => {
  await ingest(Array.from({ length: 4500 }, (_, index) => jsonLine({ RequestPath: `/${index}?utm_term==SUM(A1)` })));
  const first = await (await call(getRequests, 'requests?range=all&limit=2&filter=path!=/4499')).json();
  const second = await (await call(getRequests, first.next)).json();
  expect(first.total).toBe(4499);
  expect(new Set([...first.items, ...second.items].map(({ path }) => path)).size).toBe(4);

  const rowsOf = async (response) => parse(Buffer.from(await response.arrayBuffer()), { bom: true, columns: true });
  const requests = await rowsOf(await call(getRequests, 'requests?range=all&format=csv'));
  expect(new Set(requests.map(({ path }) => path)).size).toBe(4500);
  const terms = await rowsOf(
    await call(getBreakdown, 'breakdowns/utm_term?range=all&format=csv', { name: 'utm_term' }),
  );
  expect(terms).toEqual([{ utm_term: "'=SUM(A1)", requests: '4500' }]);
  expect((await call(getRequests, 'requests?format=xml')).status).toBe(422);
});

test('each line that is added to a followed log reaches an open dashboard, which asks for nothing', async () => {
  const [log, stopping] = [write(''), new AbortController()];
  const following = followLogs([log], { warn }, stopping.signal);
  const events = (await call(getLive, 'live?range=1h')).body.getReader();
  const next = async () => JSON.parse(String((await events.read()).value).slice('data: '.length)).requests;
  expect(await next()).toBe(0);
  for (const requests of [1, 2]) {
    appendFileSync(log, jsonLine({ StartUTC: new Date().toISOString() }));
    expect(await next()).toBe(requests);
  }
  stopping.abort();
  await Promise.all([events.cancel(), following]);
});
