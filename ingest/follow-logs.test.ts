import { appendFileSync, copyFileSync, mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test } from 'vitest';
import { mongo } from '@/platform/mongo/connection';
import { followLogs } from './follow-logs';
import { buckets } from './format/collections';
import { importLogs } from './import-logs';
import { logHealth } from './log-health';
import { jsonLine, madeUpLines, storedRequests, useLogs } from './logs.fixture';

const { path, write, ingest, warn, warnings } = useLogs();
const lines = madeUpLines(9000);
const text = (from, to) => lines.slice(from, to).join('');
const log = () => path('access.log');
const PATIENCE = { timeout: 60_000 };
const reaches = (requests) => expect.poll(storedRequests, PATIENCE).toBe(requests);

const followers = [];
afterEach(() => Promise.all(followers.splice(0).map((stop) => stop())));

/** Returns the function that stops it. */
function follow() {
  const stopping = new AbortController();
  const following = followLogs([log()], { warn }, stopping.signal);
  const stop = () => {
    stopping.abort();
    return following;
  };
  followers.push(stop);
  return stop;
}

test('waits for a log to appear, and for a line to be finished', async () => {
  const stop = follow();
  await expect.poll(() => warnings.join(), PATIENCE).toContain('does not exist. Waiting');
  const line = lines[3];
  const afterAgent = line.lastIndexOf('" ', line.indexOf('@docker')) + 1;
  appendFileSync(log(), text(0, 3) + line.slice(0, afterAgent));
  await reaches(3);
  appendFileSync(log(), line.slice(afterAgent));
  expect(await stop()).toEqual({ added: 4, known: 0, skipped: 0, rejected: 0 });
});

test('two followers of a slow log store the very buckets that one import would', async () => {
  const stored = async () => (await buckets()).find({}, { projection: { file: 0 }, sort: { _id: 1 } }).toArray();
  const stops = [follow(), follow()];
  let written = 0;
  for (const end of [1, 50, 4095, 4097, 9000]) {
    appendFileSync(log(), text(written, end));
    written = end;
    await reaches(end);
  }
  for (const stop of stops) await stop();
  const followed = await stored();
  await (await buckets()).deleteMany({});
  await ingest(lines);
  expect(followed).toEqual(await stored());
});

test('after a rename it reads both files, since Traefik writes to the old one until it is signalled', async () => {
  write(text(0, 10), 'access.log');
  const stop = follow();
  await reaches(10);
  mkdirSync(path('old'));
  renameSync(log(), path('old/access.log'));
  write(text(100, 105), 'access.log');
  await reaches(15);
  appendFileSync(path('old/access.log'), text(10, 12));
  await reaches(17);
  expect(await stop()).toMatchObject({ added: 17 });
});

test('after copytruncate it takes the unread lines from the copy, although the log has outgrown its old size', async () => {
  write(text(0, 10), 'access.log');
  const stop = follow();
  await reaches(10);
  appendFileSync(log(), text(10, 15));
  copyFileSync(log(), path('access.log.1'));
  writeFileSync(log(), text(100, 200));
  await reaches(115);
  expect(await stop()).toMatchObject({ added: 115, rejected: 0 });
});

test("a restart reads what was rotated away meanwhile, but not another proxy's log", async () => {
  write(text(0, 10), 'access.log');
  await follow()();
  rmSync(log());
  write(gzipSync(text(0, 20)), 'access.log.2.gz');
  write(text(20, 30), 'access.log.1');
  write(text(30, 40), 'access.log');
  write(text(40, 50), 'access2.log');
  const stop = follow();
  await reaches(40);
  expect(await stop()).toMatchObject({ added: 30 });
});

test('a follower that ends at once has stored the copy too, which the next start would pass over', async () => {
  write(text(0, 10), 'access.log');
  await follow()();
  write(text(0, 20), 'access.log.1');
  write(text(20, 30), 'access.log');
  expect(await follow()()).toMatchObject({ added: 20 });
});

test('lines that reached a copy just before a kill are read, although a later request is stored', async () => {
  write(text(0, 10), 'access.log');
  await follow()();
  // What the kill leaves: the copy has grown, and then a request of the new file was stored.
  const grewAt = new Date();
  utimesSync(write(text(0, 15), 'access.log.1'), grewAt, grewAt);
  await importLogs([write(jsonLine({ StartUTC: new Date(+grewAt + 5).toISOString() }), 'access.log')], { warn });
  expect(await follow()()).toMatchObject({ added: 5 });
});

test("a log's lag grows once its follower has stopped, and a missing log is named", async () => {
  const health = async (now?) => (await logHealth(now)).find(({ file }) => file === log());
  const stop = follow();
  await expect.poll(async () => (await health())?.follower.problem, PATIENCE).toContain('does not exist');
  write([jsonLine({ 'request_User-Agent': undefined }), '{"ClientAddr":"1.2.3.4:5","Downs\n'], 'access.log');
  await stop();
  expect(await health()).toMatchObject({
    requests: 1,
    rejected: 1,
    missingHeaders: ['Referer', 'User-Agent'],
    follower: { isBehind: false },
  });
  expect((await health(new Date(Date.now() + 90_000))).follower.isBehind).toBe(true);
});

test('a restart goes on from its last bucket, unless the file only begins alike', async () => {
  await ingest(text(0, 8200));
  write(lines, 'access.log');
  const stop = follow();
  await reaches(9000);
  expect(await stop()).toMatchObject({ added: 800, known: 8 });

  write([lines[0], ...madeUpLines(9000, 2)], 'access.log');
  follow();
  await reaches(18_001);
});

test('waits while mongod is dead, and loses nothing', async () => {
  write(text(0, 10), 'access.log');
  const stop = follow();
  await reaches(10);
  const { pid } = await (await mongo()).admin().serverStatus();
  process.kill(Number(pid), 'SIGKILL');
  appendFileSync(log(), text(10, 5000));
  await reaches(5000);
  expect(await stop()).toMatchObject({ added: 5000 });
});

test('a gzip file cannot be followed', async () => {
  write(gzipSync(text(0, 10)), 'access.log');
  await expect(followLogs([log()], { warn }, new AbortController().signal)).rejects.toThrow('cannot be followed');
});
