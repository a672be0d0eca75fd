// The same totals, from the data folder's own mongod and from two shards behind mongos.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '@/demo/random';
import { LINE_FORMATS } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { closeMongo, mongo } from '@/platform/mongo/connection';
import { startCommand } from '@/testing/command';
import { findTraefik } from '@/testing/traefik';
import { hasMongos, startCluster } from './cluster.fixture';
import { buckets } from './format/collections';
import { report, useLogs } from './logs.fixture';
import { expireRequests } from './retention';
import { forgetSource, listSources } from './sources';
import { startTraefik } from './traefik.fixture';

const { dataFolder, path, ingest } = useLogs();
const traefikProgram = await findTraefik();
const PATIENCE = { timeout: 90_000, interval: 50 };

async function totals() {
  const { requests, bytes, statuses, days, referrers } = await report();
  return { requests, bytes, statuses, days, referrers };
}

/** Kills the follower, and whatever `killStore` does, at seeded points while Traefik serves and its log is rotated. */
async function surviveChaos(seed, killStore) {
  const random = seededRandom(seed);
  const log = path('access.log');
  const traefik = await startTraefik(traefikProgram, log);
  const follow = () => startCommand(['ingest', '--follow', log]);
  let follower = follow();
  try {
    await traefik.send(10);
    await expect.poll(async () => (await totals()).requests, PATIENCE).toBe(traefik.sent.requests);
    const killFollower = async () => {
      follower.child.kill('SIGKILL');
      await follower.ended;
      follower = follow();
    };
    const mishaps = [
      killFollower,
      killFollower,
      killStore ?? killFollower,
      traefik.renameLog,
      traefik.copyAndTruncateLog,
    ];
    for (let round = 0; round < 2; round++) {
      for (const mishap of mishaps.map((one) => [random(), one]).sort(([a], [b]) => a - b)) {
        const sending = traefik.send(100 + Math.floor(random() * 900));
        await sleep(random() * 700);
        // What Traefik writes between a copy and its truncate is in no file.
        if (mishap[1] === traefik.copyAndTruncateLog) await sending;
        await Promise.all([mishap[1](), sending]);
      }
    }
    await traefik.send(10);
    const stored = () => totals().catch(() => ({}));
    await expect.poll(async () => (await stored()).requests, PATIENCE).toBeGreaterThanOrEqual(traefik.sent.requests);
    // Neither a last look at every copy nor an import of them all finds anything more.
    follower.child.kill('SIGTERM');
    await follower.ended;
    const again = await startCommand(['ingest', '--json', ...traefik.files()]).ended;
    expect(JSON.parse(again.stdout)).toEqual({ added: 0, known: traefik.sent.requests, skipped: 0, rejected: 0 });
    expect(await totals()).toMatchObject(traefik.sent);
  } finally {
    follower.child.kill('SIGKILL');
    await Promise.all([follower.ended, traefik.stop()]);
  }
}

async function killMongod() {
  const pid = async () => (await (await mongo()).admin().serverStatus()).pid;
  process.kill(Number(await vi.waitFor(pid, PATIENCE)), 'SIGKILL');
}

const requests = [...madeUpRequests({ requests: 50_000 })];
const lines = requests.map((request) => `${LINE_FORMATS.common(request)}\n`);
const OWN = { sites: ['example.com'] };

describe('on one mongod', () => {
  test.skipIf(!traefikProgram)('kills and both rotations under a real Traefik leave exact totals', () =>
    surviveChaos(1, killMongod),
  );

  test('an import waits for a mongod that is killed under it', async () => {
    const { child, ended } = startCommand(['ingest', '-', '--site', 'example.com']);
    child.stdin.write(lines.slice(0, 20_000).join(''));
    await expect.poll(async () => (await buckets()).countDocuments(), PATIENCE).toBeGreaterThan(0);
    await killMongod();
    child.stdin.end(lines.slice(20_000).join(''));
    expect(await ended).toMatchObject({ code: 0 });
    expect(await vi.waitFor(totals, PATIENCE)).toEqual(truthOf(requests));
  });
});

describe.skipIf(!hasMongos)('on two shards', () => {
  let cluster;
  beforeAll(async () => {
    cluster = startCluster(dataFolder);
    await closeMongo();
    vi.stubEnv('MONGODB_URL', await cluster.url);
  }, 120_000);
  afterAll(async () => {
    await closeMongo();
    await cluster.stop();
  });

  test('racing, grown, overlapping and gzipped imports give the true totals, from both shards', async () => {
    await Promise.all([ingest(lines.slice(0, 10_000), OWN), ingest(lines.slice(0, 21_000))]);
    await ingest(lines);
    expect(await ingest(lines.slice(15_000))).toMatchObject({ added: 0 });
    expect(await ingest(gzipSync(lines.join('')))).toMatchObject({ added: 0 });
    expect(await totals()).toEqual(truthOf(requests));
    const shards = await (await buckets()).aggregate([{ $collStats: { count: {} } }]).toArray();
    expect(shards.map(({ count }) => count > 0)).toEqual([true, true]);
    expect(await (await mongo()).collection('requests').countDocuments()).toBe(requests.length);

    const limitMs = Date.UTC(2026, 2, 20);
    vi.stubEnv('BACKPLANE_RETENTION_DAYS', '1');
    await expireRequests(new Date('2026-03-21'));
    vi.stubEnv('BACKPLANE_RETENTION_DAYS', '');
    await expireRequests();
    expect(await totals()).toEqual(truthOf(requests.filter(({ startMs }) => startMs >= limitMs)));
    await forgetSource((await listSources())[0].source);
    expect(await totals()).toMatchObject({ requests: 0 });
  });

  test.skipIf(!traefikProgram)('kills and both rotations under a real Traefik leave exact totals', () =>
    surviveChaos(2),
  );
});
