import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '@/testing/command';
import { bearer, expect, startPortal, test } from './portal';

/** mongod keeps its process id in this file while it runs. */
const mongodPid = (portal) => readFileSync(join(portal.settings.BACKPLANE_DATA, 'mongo/db/mongod.lock'), 'utf8').trim();

test('after kill -9 the next start adopts the mongod and has lost nothing, and Ctrl-C stops all of it', async ({
  request,
}) => {
  const killed = await startPortal();
  const headers = await bearer(killed, 'tester');
  expect((await (await request.get(`${killed.url}/api/v1/tickets`)).json()).total).toBe(0);
  await request.post(`${killed.url}/api/v1/tickets`, { headers, data: { title: 'Acknowledged', type: 'bug' } });
  const orphan = mongodPid(killed);
  killed.child.kill('SIGKILL');
  await killed.ended;

  const portal = await startPortal({ env: killed.settings });
  expect(mongodPid(portal)).toBe(orphan);
  expect(await (await request.get(`${portal.url}/api/v1/tickets/1`)).json()).toMatchObject({ title: 'Acknowledged' });

  process.kill(Number(orphan), 'SIGKILL');
  await expect.poll(() => mongodPid(portal), { timeout: 60_000 }).not.toBe(orphan);
  await expect.poll(async () => (await request.get(`${portal.url}/api/health`)).status()).toBe(200);

  // Also when no one reads its log any more.
  portal.child.stderr.destroy();
  await portal.stop();
  expect(await portal.ended).toMatchObject({ code: 0 });
  expect(mongodPid(portal)).toBe('');
  await killed.stop();
});

test('killing `npm start` itself stops the portal and its mongod', async () => {
  const stopped = await startPortal();
  stopped.child.kill();
  await stopped.ended;
  const npm = spawn('npm', ['start'], { env: { ...process.env, ...stopped.settings }, stdio: 'ignore' });
  const health = () =>
    fetch(`${stopped.url}/api/health`).then(
      (response) => response.status,
      () => 'down',
    );
  await expect.poll(health, { timeout: 60_000 }).toBe(200);
  npm.kill('SIGKILL');
  await expect.poll(health).toBe('down');
  await expect.poll(() => mongodPid(stopped)).toBe('');
  await stopped.stop();
});

test('what keeps the portal from starting is one message', async ({ portal }) => {
  const file = join(portal.settings.BACKPLANE_DATA, 'a-file');
  writeFileSync(file, '');
  for (const [env, message] of [
    [{}, /^Another portal is running on .*\n$/],
    [
      { BACKPLANE_DATA: `${portal.settings.BACKPLANE_DATA}-second` },
      /^Port \d+ on 127\.0\.0\.1 is taken\. .*PORT.*\n$/,
    ],
    [{ BACKPLANE_DATA: join(file, 'data') }, /^Cannot write to the data folder .*BACKPLANE_DATA.*\n$/],
    [{ PORT: 'eighty' }, /^PORT must be a number.*\n$/],
  ]) {
    expect(await runCommand(['serve'], { ...portal.settings, ...env })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
});

test('the command describes itself, and a failure has no stack trace', async ({ portal }) => {
  expect(await portal.command('--version')).toMatch(/^\d+\.\d+\.\d+$/);
  expect(await portal.command('--help')).toMatch(/serve.*ingest.*board/s);
  expect(await runCommand(['token', 'add', 'nobody@example.com', '--json'], portal.settings)).toEqual({
    code: 1,
    stdout: '',
    stderr: 'No account has the address nobody@example.com.\n',
  });
});
