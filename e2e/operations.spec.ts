import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import getPort from 'get-port';
import { EXAMPLES } from '@/circuit/examples/examples';
import { findMongod } from '@/platform/mongo/find-mongod';
import { bearer, expect, signInAs, startPortal, test } from './portal';
import { scratchFolder, startProgram } from './start-portal';

test('without MongoDB the portal serves tickets and boards and says what is wrong; it logs, counts and stops gracefully', async ({
  page,
}) => {
  const [mongoPort, folder] = [await getPort({ host: '127.0.0.1' }), await scratchFolder()];
  const portal = await startPortal({
    env: {
      MONGODB_URL: `mongodb://127.0.0.1:${mongoPort}/?serverSelectionTimeoutMS=500`,
      BACKPLANE_LOG_LEVEL: 'debug',
    },
  });
  let stopMongod;
  try {
    const call = (path, options?) => fetch(portal.url + path, options);
    const headers = await bearer(portal, 'admin');
    expect([(await call('/api/health')).status, (await call('/api/health/live')).status]).toEqual([503, 200]);
    const body = new FormData();
    body.set('file', new File([EXAMPLES[0].build()], 'data.partialworld'));
    const { id } = await (await call('/api/v1/boards', { method: 'POST', headers, body })).json();
    expect((await call(`/boards/${id}`)).status).toBe(200);
    expect((await call('/api/v1/traffic', { headers })).status).toBe(503);
    await signInAs(page, portal, 'staff');
    await page.goto(portal.url);
    await expect(page.getByText('MongoDB does not answer')).toBeVisible();
    await page.goto(`${portal.url}/traffic`);
    await expect(page.getByText(/MongoDB cannot be reached.*Check MONGODB_URL/)).toBeVisible();

    expect((await page.request.get(`${portal.url}/api/v1/metrics`)).status()).toBe(403);
    expect((await call('/api/v1/metrics')).status).toBe(401);
    const metrics = await (await call('/api/v1/metrics', { headers })).text();
    expect(metrics).toContain('backplane_database_up{database="mongodb"} 0');
    expect(metrics).toContain('duration_seconds_count{method="GET",route="/boards/[id]",status="200"} 1');
    expect(metrics).toContain('backplane_boards 1');

    const mongod = (await findMongod(undefined)).path;
    stopMongod = startProgram(
      mongod,
      '--dbpath',
      folder,
      '--bind_ip',
      '127.0.0.1',
      '--port',
      `${mongoPort}`,
      '--nounixsocket',
    );
    await expect.poll(async () => (await call('/api/v1/traffic', { headers })).status).toBe(200);

    const stream = await call('/api/v1/tickets/live', { headers });
    const filing = send(`${portal.url}/api/v1/tickets`, {
      method: 'POST',
      headers: { ...headers, Expect: '100-continue' },
    });
    await once(filing, 'continue');
    portal.child.kill('SIGTERM');
    await expect(stream.text()).rejects.toThrow();
    filing.end(JSON.stringify({ title: 'Filed while stopping', type: 'bug' }));
    const [answer] = await once(filing, 'response');
    expect(JSON.parse(await text(answer))).toMatchObject({ number: 1 });
    expect(await portal.ended).toMatchObject({ code: 0 });

    const [warning, ...lines] = portal.printed.stderr.trim().split('\n');
    expect(warning).toContain('Tickets and boards work without it');
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: 'debug', method: 'POST', route: '/api/v1/tickets', status: 201 }),
    );
    for (const secret of [id, headers.Authorization.slice(-20)])
      expect(portal.printed.stderr + metrics).not.toContain(secret);
  } finally {
    await stopMongod?.();
    await portal.stop();
    await rm(folder, { recursive: true });
  }
});
