import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { mongo } from '@/platform/mongo/connection';
import { DIMENSION_NAMES } from './format/dimensions';
import { useLogs } from './logs.fixture';

const { ingest } = useLogs();
const requests = [...madeUpRequests({ requests: 5000, days: 2 })];
const log = Buffer.concat([...logChunks(requests, 'json')]);
const view = async () => (await mongo()).collection('requests');

test('the view has a row for each request, with every dimension', async () => {
  await ingest(log);
  const rows = await (await view()).find().toArray();
  expect(Object.keys(rows[0])).toEqual(['time', ...DIMENSION_NAMES, 'bytes', 'durationMicros']);
  expect(
    rows.map(({ time, host, path, status, bytes, durationMicros }) =>
      [+time, host, path, status, bytes, durationMicros].join(),
    ),
  ).toEqual(
    requests.map(({ startMs, site, path, status, bytes, durationNanos }) =>
      [startMs, site.host, path.split('?')[0], status, bytes, Math.floor(durationNanos / 1000)].join(),
    ),
  );
});

test("the manual's query gives the requests per referrer domain", async () => {
  await ingest(log);
  const manual = readFileSync(new URL('../docs/traffic.md', import.meta.url), 'utf8');
  const query = new Function('db', `return ${/```js\n(db\.requests\.aggregate.*?)```/s.exec(manual)[1]}`);
  const found = await query({ requests: await view() }).toArray();
  const external = found.filter(({ _id }) => !_id.endsWith('example.com'));
  expect(Object.fromEntries(external.map(({ _id, requests }) => [_id, requests]))).toEqual(truthOf(requests).referrers);
});
