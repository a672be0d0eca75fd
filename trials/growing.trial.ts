// The steps of docs/growing.md: a portal's data moves to a sharded cluster, and two more machines ingest into it.
import { writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '@/e2e/start-portal';
import { startCluster } from '@/ingest/cluster.fixture';
import { madeUpLines } from '@/ingest/logs.fixture';
import { runCommand, startCommand } from '@/testing/command';

const LINES = 20_000;

test('traffic moves to a cluster whole, is sharded there, and takes several ingesters', async () => {
  const folder = await scratchFolder();
  const cluster = startCluster(folder);
  onTestFinished(async () => {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  });
  const url = await cluster.url;
  const [first, ...others] = [1, 2, 3].map((seed) => {
    const log = join(folder, `proxy-${seed}.log`);
    writeFileSync(log, madeUpLines(LINES, seed).join(''));
    return log;
  });
  const on = (machine, MONGODB_URL = url) => ({ BACKPLANE_DATA: join(folder, machine), MONGODB_URL });
  async function backplane(settings, ...args) {
    const { code, stdout, stderr } = await runCommand(args, settings);
    expect(code, stderr).toBe(0);
    return stdout;
  }
  const report = async (settings) => JSON.parse(await backplane(settings, 'traffic', 'report', '--json'));

  await backplane(on('old', ''), 'ingest', first);
  await backplane(on('old', ''), 'backup', join(folder, 'move.tar'));
  await backplane(on('portal'), 'restore', join(folder, 'move.tar'));
  expect(await report(on('portal'))).toEqual(await report(on('old', '')));

  const followers = others.map((log, index) => startCommand(['ingest', '--follow', log], on(`proxy-${index}`)));
  try {
    const stored = async () => (await report(on('portal'))).requests;
    await expect.poll(stored, { timeout: 120_000, interval: 2000 }).toBe(3 * LINES);
  } finally {
    await Promise.all(followers.map(({ child, ended }) => child.kill() && ended));
  }

  const client = new MongoClient(url);
  const finding = client.db('config').collection('collections').findOne({ _id: 'backplane.buckets' });
  expect(await finding.finally(() => client.close())).toMatchObject({ key: { _id: 'hashed' } });
});
