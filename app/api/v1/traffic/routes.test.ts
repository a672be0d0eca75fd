import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { addToken } from '@/accounts/api-tokens';
import { jsonLine, useLogs } from '@/ingest/logs.fixture';
import { addMember } from '@/testing/members';
import { GET as getBreakdown } from './breakdowns/[name]/route';
import { GET as getLive } from './live/route';
import { GET as getRequests } from './requests/route';

const { ingest } = useLogs();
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

test('the live figures follow what is stored', async () => {
  await ingest(jsonLine());
  const events = (await call(getLive, 'live?range=all')).body.getReader();
  const next = async () => JSON.parse(String((await events.read()).value).slice('data: '.length)).requests;
  expect(await next()).toBe(1);
  await ingest([jsonLine(), jsonLine({ RequestPath: '/more' })]);
  expect(await next()).toBe(2);
  await events.cancel();
});
