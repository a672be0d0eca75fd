import { expect, test } from 'vitest';
import { importLogs } from './import-logs';
import { jsonLine, madeUpLines, useLogs } from './logs.fixture';
import { forgetSource, listSources } from './sources';

const { write, ingest, warn } = useLogs();
const cut = '{"ClientAddr":"192.0.2.1:5","DownstreamStatus":200,"RequestPath":"/a?b\n';
const timeless = jsonLine({ StartUTC: undefined });

test('rejected lines are counted once, with a few samples for each reason, and go with their source', async () => {
  const lines = [timeless, ...madeUpLines(9000).flatMap((line, index) => (index % 100 ? [line] : [line, cut]))];
  for (const log of [lines.slice(0, 5000), lines, lines]) await ingest(log);
  const [source, ...others] = await listSources();
  expect([source, others]).toMatchObject([{ requests: 9000, rejected: 91 }, []]);
  const sample = { byteOffset: expect.any(Number), line: '{"ClientAddr":"x","DownstreamStatus":0,"RequestPath":"x' };
  expect(source.rejections).toMatchObject([
    { reason: 'noTime', count: 1, samples: [{ byteOffset: 0 }] },
    { reason: 'damaged', count: 90, samples: [sample, sample, sample] },
  ]);
  await forgetSource(source.source);
  expect(await listSources()).toEqual([]);
});

test('a log of rejected lines alone is a source too', async () => {
  const file = write([timeless, timeless]);
  await importLogs([file], { warn });
  expect(await listSources()).toMatchObject([{ file, requests: 0, rejected: 2 }]);
  await forgetSource(file);
  expect(await listSources()).toEqual([]);
});
