import { existsSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { lines, usualDays } from '@/analytics/status/scenes.fixture';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { jsonLine, storedRequests, useLogs } from '@/ingest/logs.fixture';
import { dataPath } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { runCommand, startCommand } from '@/testing/command';

const { write, ingest: store } = useLogs();
const requests = [...madeUpRequests({ requests: 100_000 })];
const PATIENCE = { timeout: 100_000, interval: 10 };

async function json(...args) {
  const { stdout, stderr, code } = await runCommand([...args, '--json']);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

function pipeIn(bytes) {
  const { child, ended } = startCommand(['ingest', '-', '--json']);
  child.stdin.end(bytes);
  return ended;
}

test.each([
  ['json', []],
  ['common', ['--site', 'example.com']],
])('100,000 %s lines give the true report, after kill -9 and with two ingesters at once', async (format, options) => {
  const ingest = ['ingest', write(Buffer.concat([...logChunks(requests, format)])), ...options];
  const doomed = startCommand(ingest);
  await expect.poll(storedRequests, PATIENCE).toBeGreaterThan(0);
  doomed.child.kill('SIGKILL');
  await doomed.ended;

  for (const { added, known } of await Promise.all([json(...ingest), json(...ingest)]))
    expect(added + known).toBe(100_000);
  expect(await json('traffic', 'report')).toEqual({
    ...truthOf(requests),
    spikes: expect.any(Array),
    outages: expect.any(Array),
  });
});

test('standard input is read, gzipped too, and a cut gzip stores nothing', async () => {
  const log = Buffer.concat([...logChunks(requests.slice(0, 9000), 'common')]);
  const cut = await pipeIn(gzipSync(log).subarray(0, -50));
  expect(cut).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('gzip file that is cut short') });
  expect(JSON.parse((await pipeIn(gzipSync(log))).stdout)).toMatchObject({ added: 9000 });
  expect(JSON.parse((await pipeIn(log)).stdout)).toMatchObject({ added: 0, known: 9000 });
});

test('a pipe that stays open is stored as it comes, until SIGTERM', async () => {
  const { child, ended } = startCommand(['ingest', '--follow', '-', '--json']);
  child.stdin.write(jsonLine({ 'request_User-Agent': undefined }));
  await expect.poll(storedRequests, PATIENCE).toBe(1);
  child.kill('SIGTERM');
  const { code, stdout, stderr } = await ended;
  expect([code, JSON.parse(stdout).added]).toEqual([0, 1]);
  expect(stderr).toContain('Referer=keep');
});

test('a follower waits for a MongoDB that is away, and still stops when asked', async () => {
  const MONGODB_URL = `mongodb://127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const { child, printed, ended } = startCommand(['ingest', '--follow', write(jsonLine())], { MONGODB_URL });
  await expect.poll(() => printed.stderr, PATIENCE).toContain('Waiting for MongoDB');
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0 });
});

test('a text log asks for --site until it is given, and standard input can be forgotten', async () => {
  const log = Buffer.concat([...logChunks(requests.slice(0, 200), 'common')]);
  await pipeIn(log);
  expect((await runCommand(['traffic', 'report'])).stderr).toContain('--site');
  await json('ingest', write(log), '--site', 'example.com');
  expect((await runCommand(['traffic', 'report'])).stderr).toBe('');
  expect(await json('traffic', 'forget', '-')).toMatchObject({ requests: 200 });
});

test('the report names the bot behind a spike', async () => {
  const crawler = { 'request_User-Agent': 'Mozilla/5.0 (compatible; GPTBot/1.2)' };
  await store([...usualDays(), ...lines(-120, -60, crawler, 8)]);
  expect((await runCommand(['traffic', 'report'])).stdout).toContain('usually 24, by GPTBot');
});

test("a new site is noted in a portal's audit log, and a folder without a portal gets no SQLite for it", async () => {
  const log = write(jsonLine({}));
  const own = await runCommand(['ingest', log, '--site', 'first.example'], { BACKPLANE_DATA: dataPath('own') });
  expect([own.code, existsSync(dataPath('own', 'sqlite'))]).toEqual([0, false]);
  const entries = () => database().auditEntry.count({ where: { action: 'site.added', subject: 'first.example' } });
  expect(await entries()).toBe(0);
  await json('ingest', log, '--site', 'first.example');
  expect(await entries()).toBe(1);
});
