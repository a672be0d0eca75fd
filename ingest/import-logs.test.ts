import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { OPERATOR } from '@/accounts/viewer';
import { trafficDashboard } from '@/analytics/traffic-dashboard';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { BUCKET_REQUESTS } from './format/bucket';
import { buckets } from './format/collections';
import { importLogs } from './import-logs';
import { FIREFOX, jsonLine, madeUpLines, report, storedRequests, useLogs } from './logs.fixture';
import { PROGRESS_INTERVAL_MS } from './progress';
import { forgetSource, listSources } from './sources';

const { path, write, ingest, warn, warnings } = useLogs();
const lines = madeUpLines(9000);
const others = madeUpLines(5000, 2);

describe('exactly once', () => {
  test('a log adds nothing again, whether gzipped, saved on Windows or only its start', async () => {
    expect(await ingest(lines)).toEqual({ added: 9000, known: 0, skipped: 0, rejected: 0 });
    const text = lines.join('');
    for (const copy of [text, gzipSync(text), `\uFEFF${text.replaceAll('\n', '\r\n')}`, text.trimEnd()]) {
      expect(await ingest(copy)).toMatchObject({ added: 0, known: 9000 });
    }
    expect(await ingest(lines.slice(0, 5000))).toMatchObject({ added: 0, known: 5000 });
    expect(await storedRequests()).toBe(9000);
  });

  test('a log that has grown adds its new lines, and the one that was half written', async () => {
    expect(await ingest([...lines.slice(0, 10), lines[10].slice(0, 80)])).toMatchObject({ added: 10, rejected: 1 });
    expect(await ingest(lines)).toMatchObject({ added: 8990, known: 10, rejected: 0 });
  });

  test('identical lines are as many requests', async () => {
    expect(await ingest(Array(2).fill(lines[0]))).toMatchObject({ added: 2 });
    expect(await ingest(Array(2 * BUCKET_REQUESTS + 1).fill(lines[0]))).toMatchObject({ known: 2 });
    expect(await storedRequests()).toBe(2 * BUCKET_REQUESTS + 1);
  });

  test.each([
    [1, 0],
    [99, 0],
    [100, 100],
    [BUCKET_REQUESTS, BUCKET_REQUESTS],
    [5000, 5000],
  ])('of a log that parts from another after %i lines, %i are known', async (shared, known) => {
    const branch = [...lines.slice(0, shared), ...others];
    await ingest(lines);
    expect(await ingest(branch.slice(0, shared + 5))).toMatchObject({ added: shared + 5 - known });
    expect(await ingest(branch)).toMatchObject({ added: others.length - 5 });
    for (const log of [lines, branch]) expect(await ingest(log)).toMatchObject({ added: 0 });
    expect(await storedRequests()).toBe(lines.length + branch.length - known);
  });

  test('racing imports of any starts of two logs that begin alike end with each request once', async () => {
    const logs = [lines.slice(0, 4500), [...lines.slice(0, 300), ...others.slice(0, 4200)]];
    const starts = fc.array(fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 4500 })), { minLength: 2, maxLength: 4 });
    const property = fc.asyncProperty(starts, async (cuts) => {
      await (await buckets()).deleteMany({});
      const results = await Promise.all(
        [...cuts.map(([log, end]) => logs[log].slice(0, end)), ...logs].map((log) => ingest(log)),
      );
      expect([await storedRequests(), results.reduce((sum, { added }) => sum + added, 0)]).toEqual([8700, 8700]);
    });
    await fc.assert(property, { seed: 1, numRuns: 6 });
  });

  test('a forgotten source is gone, leaves the others, and can be imported again', async () => {
    const alike = [lines[0], ...others];
    await importLogs([write(lines, 'a.log'), write(alike, 'b.log')], { warn });
    expect((await listSources()).map(({ requests }) => requests).sort()).toEqual([5001, 9000]);
    await forgetSource(path('a.log'));
    await expect(forgetSource(path('a.log'))).rejects.toThrow('There is no source');
    expect(await storedRequests()).toBe(5001);
    expect(await ingest(alike)).toMatchObject({ added: 0 });
    expect(await ingest(lines)).toMatchObject({ added: 9000 });
  });
});

describe('bad input', () => {
  const packed = gzipSync(lines.join(''));
  test.each([
    ['a missing file', () => path('nowhere.log'), 'nowhere.log does not exist'],
    ['a folder', () => path(''), 'is a folder'],
    ['a table', () => write('id,title\n1,Crash\n'), 'is not a Traefik access log'],
    ['a log cut in its first line', () => write(jsonLine().slice(0, 50)), 'Line 1 is cut short'],
    ['one endless line', () => write(Buffer.alloc(3 * 2 ** 20)), 'longer than 1 MiB'],
    ['a cut gzip', () => write(packed.subarray(0, -100)), 'a gzip file that is cut short'],
    ['a damaged gzip', () => write(Buffer.from(packed).fill(0, packed.length - 8)), 'a gzip file that is damaged'],
  ])('%s is refused by its cause, and nothing is stored', async (_what, make, cause) => {
    await expect(importLogs([write(others), make()], { warn })).rejects.toThrow(cause);
    expect(await storedRequests()).toBe(0);
  });

  test('rejected lines are counted by reason, and the rest goes on', async () => {
    const log = [jsonLine(), '{"ClientAddr":"192.\n', jsonLine({ StartUTC: undefined }), 'hello\n', jsonLine()];
    expect(await ingest(log)).toEqual({ added: 2, known: 0, skipped: 1, rejected: 2 });
    expect(warnings).toEqual([
      expect.stringContaining('line 2: cut short'),
      expect.stringContaining('line 3: no start time'),
    ]);
  });

  test('a day that does not exist is rejected, and an offset may lack its colon', async () => {
    const stamps = ['2026-02-30T10:00:00Z', '2026-02-30T10:00:00+01:00', '2026-03-02 23:30:00.5-0100'];
    expect(await ingest(stamps.map((StartUTC) => jsonLine({ StartUTC })))).toMatchObject({ added: 1, rejected: 2 });
    expect((await report()).days).toEqual({ '2026-03-03': 1 });
  });

  test('an empty log, as after rotation, is no failure', async () => {
    expect(await ingest('')).toMatchObject({ added: 0 });
    expect(warnings).toEqual([expect.stringContaining('is empty')]);
  });
});

describe('what is stored', () => {
  const stored = async () => (await buckets()).findOne();

  test('holds the dimensions, and nothing private', async () => {
    const request = {
      ClientHost: '8.8.4.4',
      ClientUsername: 'private-name',
      RequestHost: 'WWW.Example.com',
      RequestPath: '/boards/private123456789/embed;jsessionid=private?token=private&utm_source=news+letter',
      request_Cookie: 'session=private',
      request_Referer: 'https://private:private@Forum.example:8443/private?private',
      'request_User-Agent': `${FIREFOX} private`,
    };
    await ingest(jsonLine(request));
    const bucket = await stored();
    expect(JSON.stringify(bucket)).not.toMatch(/private|8\.8\.4\.4|Gecko/);
    expect(Object.fromEntries(Object.entries(bucket.values).map(([name, [value]]) => [name, value]))).toMatchObject({
      host: 'www.example.com',
      path: '/boards/:id/embed',
      kind: 'page',
      utm_source: 'news letter',
      referrer: 'forum.example',
      browser: 'Firefox',
      system: 'Linux',
      device: 'desktop',
      bot: '',
      country: 'US',
    });
  });

  test('names bots, and tells assets by their type or else their name', async () => {
    await ingest([
      jsonLine({
        RequestPath: '/a.js?v=1',
        'request_User-Agent': 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://g.example/bot)',
      }),
      jsonLine({ RequestPath: '/a.js', 'downstream_Content-Type': 'text/html', 'request_User-Agent': 'curl/8.5.0' }),
    ]);
    expect((await stored()).values).toMatchObject({ bot: ['Googlebot', 'curl'], kind: ['asset', 'page'] });
  });

  test('knows a visitor for a day, by the right-most address that is not our proxy', async () => {
    vi.stubEnv('BACKPLANE_TRUSTED_PROXIES', '10.0.0.0/8');
    const chains = [
      '198.51.100.7',
      '203.0.113.9,198.51.100.7',
      'forged words, 198.51.100.7, 10.0.0.2',
      '198.51.100.7, 203.0.113.9',
    ];
    await ingest([
      ...chains.map((ClientHost) => jsonLine({ ClientHost })),
      jsonLine({ StartUTC: '2026-03-03T10:00:00Z' }),
    ]);
    vi.unstubAllEnvs();
    const { values, rows } = await stored();
    const visitors = rows.client.map((entry) => values.visitor[entry]);
    expect(visitors.map((visitor) => visitors.indexOf(visitor))).toEqual([0, 0, 0, 3, 4]);
  });
});

describe.skipIf(!hasCorpus)('real logs', () => {
  const importReal = (file) => importLogs([corpusPath('traefik', file)], { warn });

  test('each gives its known counts', async () => {
    const [, ...table] = readFileSync(corpusPath('traefik', 'COUNTS.tsv'), 'utf8').trim().split('\n');
    for (const row of table) {
      await (await buckets()).deleteMany({});
      const [file] = row.split('\t');
      const { rejected } = await importReal(file);
      expect([file, await storedRequests(), rejected].join('\t')).toBe(row);
    }
  });

  test('the same requests agree in all three formats', async () => {
    const figures = [];
    for (const format of ['json', 'common', 'genericCLF']) {
      await (await buckets()).deleteMany({});
      await importReal(`captured/v3.7.1-${format}-headers.log`);
      const { statuses, bytes, referrers } = await report();
      figures.push({ statuses, bytes, referrers });
    }
    expect(figures).toEqual(Array(3).fill(figures[0]));
    expect(figures[0].referrers).toEqual({
      'example.org': 2,
      'a.example': 1,
      'com.google.android.gm': 1,
      'google.com': 1,
      'news.ycombinator.com': 1,
      'xn--bcher-kva.example': 1,
    });
  });
});

test('statuses 0 and 499 and the referrers of apps are kept as they were logged', async () => {
  const apps = ['com.google.android.googlequicksearchbox', 'com.google.android.gm'];
  await ingest([
    `[pod/traefik-7d9/traefik] ${jsonLine({ DownstreamStatus: 0, Duration: 38e9, request_Referer: `android-app://${apps[0]}` })}`,
    jsonLine({ DownstreamStatus: 0, RequestMethod: 'OPTIONS', request_Referer: `android-app://${apps[1]}/` }),
    jsonLine({ DownstreamStatus: 499, Duration: 2e6 }),
  ]);
  const { errors, p99, breakdowns } = await trafficDashboard(OPERATOR, { range: 'all' });
  const valuesOf = (name) => breakdowns[name].rows.map(({ value }) => value).sort();
  expect([errors, valuesOf('status'), valuesOf('source')]).toEqual([0, ['0', '499'], ['Gmail', 'Google']]);
  expect(valuesOf('channel')).toEqual(['direct', 'email', 'search']);
  expect(p99).toBeLessThan(1000);
});

test('a referrer outside ASCII is still named after thousands of others', async () => {
  const hosts = [...Array.from({ length: 9000 }, (_, index) => `site-${index}.example`), 'bücher.example'];
  await ingest(hosts.map((host) => jsonLine({ request_Referer: `https://${host}/` })));
  expect((await report({ filter: ['referrer=xn--bcher-kva.example'] })).requests).toBe(1);
});

test('a long import tells how far it is', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const told = [];
  const ticking = setTimeout(() => {
    vi.advanceTimersByTime(PROGRESS_INTERVAL_MS);
    ticking.refresh();
  });
  await ingest(lines, { progress: (message) => told.push(message) }).finally(() => {
    clearTimeout(ticking);
    vi.useRealTimers();
  });
  expect(told.at(-1)).toMatch(/\.log: 100% read, 9,000 requests so far\.$/);
});

test('private and reserved addresses have no country', async () => {
  const addresses = '10.0.0.1 127.0.0.1 172.18.0.1 192.168.1.1 100.64.0.1 203.0.113.9 ::1 fd00::1 2001:db8::1'.split(
    ' ',
  );
  await ingest(addresses.map((ClientHost) => jsonLine({ ClientHost })));
  expect((await (await buckets()).findOne()).values.country).toEqual(addresses.map(() => ''));
});
