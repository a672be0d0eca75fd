import { once } from 'node:events';
import { existsSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import flight from 'next/dist/compiled/react-server-dom-webpack/client.edge.js';
import { findCompose } from '@/deploy/compose.fixture';
import { findTraefik } from '@/testing/traefik';
import { DOMAIN, stackOf } from './deploy-stack';
import { PASSWORD } from './portal';
import { allActions, formOf } from './portal-calls';

// Linux has these on loopback without being asked.
const [ADA, BOB] = ['127.0.0.2', '127.0.0.3'];
const EMAIL = 'ada@example.com';
const PATIENCE = { timeout: 60_000, intervals: [200] };

let stack: ReturnType<typeof stackOf>;

test.afterEach(async () => {
  if (test.info().status === 'failed') console.log(stack?.printed.traefik, stack?.printed.portal);
  await stack?.stop();
});

test('the services of docker-compose.yml serve HTTPS, tell visitors apart and count each request', async () => {
  const [compose, traefik] = process.platform === 'linux' ? [await findCompose(), await findTraefik()] : [];
  test.skip(!compose || !traefik, 'Needs Linux, and micromamba for docker-compose and Traefik.');
  stack = stackOf(compose, traefik);
  const { ports, log, authority, command, checkHealth } = await stack.start();

  async function open(path, { from = ADA, headers = {}, body = undefined, protocol = https } = {}) {
    const request = protocol.request({
      host: '127.0.0.1',
      port: ports[protocol === https ? 8443 : 8080],
      localAddress: from,
      rejectUnauthorized: false,
      method: body ? 'POST' : 'GET',
      path,
      headers: { host: DOMAIN, origin: `https://${DOMAIN}`, ...headers },
    });
    return (await once(request.end(body), 'response'))[0];
  }
  async function call(path, options?) {
    const response = await open(path, options);
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
  async function act(name, fields, from, headers = {}) {
    const { id, page } = allActions().find((action) => action.name === name);
    const encoded = new Response(await flight.encodeReply([{}, formOf(fields)]));
    const sent = { ...headers, 'next-action': id, 'content-type': encoded.headers.get('content-type') };
    return call(page, { from, headers: sent, body: Buffer.from(await encoded.arrayBuffer()) });
  }

  await expect(async () => expect((await call('/api/health')).status).toBe(200)).toPass(PATIENCE);

  await test.step('plain HTTP is redirected, and a certificate is asked for', async () => {
    const { status, headers } = await call('/tickets?q=relay', { protocol: http });
    expect([status, headers.location]).toEqual([301, `https://${DOMAIN}/tickets?q=relay`]);
    await expect.poll(() => authority.calls, PATIENCE).toBeGreaterThan(0);
  });

  await test.step('the health checks pass', async () => {
    await Promise.all([checkHealth('portal'), checkHealth('ingester')]);
    expect((await fetch(`http://127.0.0.1:${ports[8082]}/ping`)).status).toBe(200);
  });

  await test.step('the link in the log makes the first admin, with a secure cookie', async () => {
    const [, token] = /https:\/\/portal\.test\/setup#([\w-]+)/.exec(stack.printed.portal);
    const { headers } = await act(
      'claimFirstAdminAction',
      { token, name: 'Ada', email: EMAIL, password: PASSWORD },
      ADA,
    );
    const cookie = headers['set-cookie'].find((line) => line.includes('session_token'));
    expect(cookie).toMatch(/; Secure/i);

    const stream = await open('/api/v1/traffic/live', { headers: { cookie: cookie.split(';')[0] } });
    expect(stream.headers['content-type']).toBe('text/event-stream');
    await once(stream, 'data');
    stream.destroy();
  });

  await test.step("a sample's name may hold a sharp or a space", async () => {
    const { headers } = await call('/api/v1/instruments/none/files/C%234%20soft.wav');
    expect(headers['content-security-policy']).toContain('sandbox');
  });

  await test.step("one visitor's wrong passwords hold back that visitor alone, whatever they claim to be", async () => {
    const signIn = (password, from, claimed) =>
      act('signInAction', { email: EMAIL, password }, from, { 'x-forwarded-for': claimed });
    await Promise.all(Array.from({ length: 10 }, (_, guess) => signIn('wrong', BOB, `203.0.113.${guess}`)));
    expect((await signIn(PASSWORD, BOB, ADA)).text).toContain('Too many');
    expect((await signIn(PASSWORD, ADA, BOB)).headers['set-cookie'].join()).toContain('session_token');
  });

  await test.step('requests made during a rotation are all reported, and old copies go', async () => {
    const copies = () => readdirSync(dirname(log)).filter((name) => name !== 'access.log');
    await expect.poll(copies, PATIENCE).toHaveLength(1);
    const [today] = copies();
    for (const [name, days] of Object.entries({ 20200101: 15, 20200112: 3 })) {
      const then = new Date(Date.now() - days * 86_400_000);
      writeFileSync(`${log}-${name}`, '');
      utimesSync(`${log}-${name}`, then, then);
    }
    let sent = 0;
    const visit = async () => {
      await call('/api/health/live', { headers: { referer: 'https://forum.example/thread' } });
      sent++;
    };
    while (sent < 20) await visit();
    // As if a day had passed.
    renameSync(`${dirname(log)}/${today}`, `${log}-20200114`);
    const hasRotated = () => copies().some((name) => name >= today) && existsSync(log);
    const visitor = async () => {
      while (!hasRotated()) await visit();
      await visit();
    };
    await Promise.all([visitor(), visitor(), visitor()]);
    const reported = async () => JSON.parse(await command('traffic', 'report', '--json')).referrers['forum.example'];
    await expect.poll(reported, PATIENCE).toBe(sent);
    const older = () => copies().filter((name) => name < today);
    await expect.poll(older, PATIENCE).toEqual(['access.log-20200112.gz', 'access.log-20200114']);
  });
});
