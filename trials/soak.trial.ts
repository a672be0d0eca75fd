// Mixed load for SOAK_MINUTES (10). In the first two fifths, the portal, its follower and mongod are killed in turn and
// a backup is taken. The rest is one life of the portal, in which memory is measured.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { addToken } from '@/accounts/api-tokens';
import { dataPath } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { closeEverything } from '@/platform/process-wide';
import { runCommand, startCommand } from '@/testing/command';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { GrowingLog } from './soak/growing-log';
import { Testers } from './soak/testers';

const LENGTH_MS = Number(process.env.SOAK_MINUTES ?? 10) * 60_000;
const VICTIMS = [
  ['mongod'],
  ['portal'],
  ['portal', 'children'],
  ['children', 'mongod'],
  ['portal', 'children', 'mongod'],
];
/** A process that is younger is still compiling its code and filling its caches. */
const SHORTEST_JUDGED_LIFE_MS = 300_000;
const MOST_GROWTH = 1.1;
const PATIENCE = { timeout: 120_000, interval: 1000 };

const scratch = useDataFolder();

/** A process and those that it started, but for mongod, with the megabytes that each holds. */
function family(pid: number) {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([id, parent, , program]) => [id, parent].includes(String(pid)) && !program?.includes('mongod'))
    .map(([id, , kilobytes, ...args]) => ({
      pid: Number(id),
      megabytes: Math.round(Number(kilobytes) / 1024),
      isFollower: args.includes('ingest'),
    }));
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] as number;

async function succeed(args: string[], env = {}) {
  const { code, stdout, stderr } = await runCommand(args, env);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

async function storedTraffic(env = {}) {
  const { requests, bytes } = JSON.parse(await succeed(['traffic', 'report', '--json'], env));
  return { requests, bytes };
}

test('under load and kills, nothing acknowledged is lost or doubled', { timeout: LENGTH_MS + 900_000 }, async () => {
  const port = await getPort({ host: '127.0.0.1' });
  Object.assign(process.env, { BACKPLANE_DATA: join(scratch, 'data'), PORT: port, BACKPLANE_HOST: '127.0.0.1' });
  const tokens: string[] = [];
  for (let count = 0; count < 30; count++) tokens.push(await addToken(await addMember('staff'), { name: 'Soak' }));
  await closeEverything();
  const log = new GrowingLog(join(scratch, 'access.log'));
  const testers = new Testers(`http://127.0.0.1:${port}`, tokens);

  let portal: ReturnType<typeof startCommand>;
  async function serve() {
    portal = startCommand(['serve', '--log', log.file]);
    while (!portal.printed.stdout.includes('Backplane is running')) {
      if (portal.child.exitCode !== null) throw new Error(`The portal did not start:\n${portal.printed.stderr}`);
      await sleep(100);
    }
  }
  async function kill(victims: string[]) {
    const pid = portal.child.pid as number;
    const pids = family(pid).flatMap((one) =>
      victims.includes(one.pid === pid ? 'portal' : 'children') ? one.pid : [],
    );
    if (victims.includes('mongod')) pids.push(Number(readFileSync(dataPath('mongo/db/mongod.lock'), 'utf8')));
    for (const victim of pids.filter((id) => id > 0)) process.kill(victim, 'SIGKILL');
    console.log(`Killed ${victims.join(', ')} at ticket ${testers.tickets.size}, request ${log.written.requests}.`);
    if (victims.includes('portal')) await serve();
  }
  let isOver = false;
  onTestFinished(async () => {
    isOver = true;
    portal.child.kill();
    await portal.ended;
  });
  await serve();
  await testers.file();

  const startedMs = Date.now();
  const until = (share: number) => sleep(Math.max(0, startedMs + share * LENGTH_MS - Date.now()));
  async function every(ms: number, step: () => unknown) {
    for (; !isOver; await sleep(ms * (0.5 + Math.random()))) await step();
  }
  const backup = join(scratch, 'backup.tar');
  const memory = { portal: [] as number[], follower: [] as number[] };
  async function mishaps() {
    for (const [index, victims] of VICTIMS.entries()) {
      await until((0.4 * (index + 1)) / VICTIMS.length);
      // So that each kill meets a rotation, and mongod is known to be back from the last one.
      await expect.poll(() => testers.send('/api/health'), PATIENCE).toBeDefined();
      if (index === 2) await succeed(['backup', backup]);
      log.rotate();
      await sleep(Math.random() * 800);
      await kill(victims);
    }
    const bornMs = Date.now();
    for (; Date.now() < startedMs + LENGTH_MS; await sleep(5000)) {
      for (const { pid, megabytes, isFollower } of family(portal.child.pid as number)) {
        if (pid === portal.child.pid) memory.portal.push(megabytes);
        if (isFollower) memory.follower.push(megabytes);
      }
    }
    isOver = true;
    return Date.now() - bornMs;
  }
  const [lifeMs] = await Promise.all([
    mishaps(),
    ...[1, 2].map(() => every(200, () => testers.browse())),
    every(400, () => testers.file()),
    every(400, () => testers.comment()),
    every(1000, () => testers.attach()),
    every(2000, () => testers.upload()),
    every(100, () => log.append(20)),
    every(10_000, () => log.rotate()),
  ]);
  const { tickets, comments, boards, files, counts } = testers;
  console.log({ tickets: tickets.size, comments: comments.length, boards: boards.size, files: files.size, ...counts });
  console.log(log.written);
  for (const [name, series] of Object.entries(memory)) console.log(`MB of the ${name}, every 5 s: ${series.join(' ')}`);

  const stored = await database().ticket.findMany({ include: { comments: true } });
  expect(new Map(stored.map(({ number, title }) => [number, title]))).toEqual(tickets);
  expect(stored.flatMap((ticket) => ticket.comments.map(({ body }) => `${ticket.number} ${body}`)).sort()).toEqual(
    comments.map(({ ticket, body }) => `${ticket} ${body}`).sort(),
  );
  const titles = (await database().board.findMany()).map(({ title }) => title);
  expect([titles, new Set(titles).size]).toEqual([expect.arrayContaining([...boards.values()]), titles.length]);
  expect(await database().attachment.count({ where: { ticketNumber: { not: null } } })).toBe(files.size - boards.size);
  expect(await testers.lostFiles()).toEqual([]);
  expect(testers.failures).toEqual([]);
  await expect.poll(() => storedTraffic(), PATIENCE).toEqual(log.written);
  await succeed(['doctor']);

  // The backup has every file that it names, and its traffic is completed from the rotated logs.
  const restored = { BACKPLANE_DATA: join(scratch, 'restored'), PORT: String(await getPort({ host: '127.0.0.1' })) };
  await succeed(['restore', backup], restored);
  const follower = startCommand(['ingest', '--follow', log.file], restored);
  try {
    await expect.poll(() => storedTraffic(restored), PATIENCE).toEqual(log.written);
    await succeed(['doctor'], restored);
  } finally {
    follower.child.kill();
    await follower.ended;
  }

  if (lifeMs < SHORTEST_JUDGED_LIFE_MS) return console.log('That life was too short to judge memory by.');
  for (const [name, series] of Object.entries(memory)) {
    const third = Math.floor(series.length / 3);
    const growth = median(series.slice(2 * third)) / median(series.slice(third, 2 * third));
    expect(growth, `the ${name}'s memory in the last third, against the middle one`).toBeLessThan(MOST_GROWTH);
  }
});
