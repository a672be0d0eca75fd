import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import getPort from 'get-port';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { findMongod } from '@/platform/mongo/find-mongod';
import { findTraefik } from '@/testing/traefik';
import { bearer, expect, expectAccessible, signInAs, startPortal, test } from './portal';
import { scratchFolder } from './start-portal';

const card = (page: Page, title: string) =>
  page.locator('section').filter({ has: page.getByRole('heading', { name: title, exact: true }) });
const total = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

/** Returns the function that kills it. */
function start(program: string, ...args: string[]) {
  const child = spawn(program, args, { stdio: 'ignore' });
  const ended = once(child, 'exit');
  return () => child.kill('SIGKILL') && ended;
}

/** A real Traefik on loopback that sends every request to the portal. */
async function startTraefik(program: string, folder: string, port: number, portalUrl: string, accessLog: string) {
  const routes = {
    routers: { portal: { rule: 'PathPrefix(`/`)', service: 'portal' } },
    services: { portal: { loadBalancer: { servers: [{ url: portalUrl }] } } },
  };
  await writeFile(join(folder, 'routes.yml'), JSON.stringify({ http: routes }));
  const settings = [
    'global: { checkNewVersion: false, sendAnonymousUsage: false }',
    `entryPoints: { web: { address: "127.0.0.1:${port}" } }`,
    `providers: { file: { filename: ${JSON.stringify(join(folder, 'routes.yml'))} } }`,
    accessLog,
  ];
  await writeFile(join(folder, 'traefik.yml'), settings.join('\n'));
  return start(program, '--configfile', join(folder, 'traefik.yml'));
}

test('a visit through a real Traefik, set up as the page says, shows its referrer live', async ({ page, context }) => {
  const program = await findTraefik();
  test.skip(!program, 'Traefik is neither on PATH nor to be had from conda-forge');
  const folder = await scratchFolder();
  const log = join(folder, 'access.log');
  const portal = await startPortal({ args: ['serve', '--log', log] });
  let stopTraefik: (() => unknown) | undefined;
  try {
    await signInAs(page, portal, 'staff');
    await page.goto(`${portal.url}/traffic`);
    await expect(page.getByRole('heading', { name: 'No traffic yet' })).toBeVisible();
    await expectAccessible(page);
    const shown = await page.getByRole('figure', { name: 'In traefik.yml' }).locator('pre').innerText();

    const port = await getPort({ host: '127.0.0.1' });
    const front = `http://127.0.0.1:${port}`;
    stopTraefik = await startTraefik(program, folder, port, portal.url, shown.replace(/(?<=filePath: ).*/, log));
    await expect.poll(async () => (await fetch(`${front}/api/health`).catch(() => undefined))?.status).toBe(200);
    const visitor = await context.newPage();
    await visitor.goto(`${front}/tickets?secret=1`, { referer: 'http://www.forum.example/thread/7' });
    await visitor.close();

    await expect(card(page, 'Referrers').getByRole('row', { name: 'forum.example 1 100.0%' })).toBeVisible();
    await expect(page.getByText('Traefik is not logging')).toBeHidden();

    // The stream of figures also gets through Traefik as it is written.
    await page.goto(`${front}/traffic?range=1h`);
    await fetch(`${front}/api/health`, { headers: { Referer: 'https://second.example/' } });
    await expect(card(page, 'Referrers').getByRole('row', { name: 'second.example' })).toBeVisible();
  } finally {
    await page.goto('about:blank');
    await stopTraefik?.();
    await portal.stop();
    await rm(folder, { recursive: true });
  }
});

test.describe('with an imported month', () => {
  const requests = [...madeUpRequests({ requests: 6000, startMs: Date.UTC(2024, 2, 4) })];
  const truth = truthOf(requests);
  const figure = (count: number) => count.toLocaleString('en');
  test.use({ timezoneId: 'Asia/Kolkata' });

  test.beforeAll(async ({ portal }) => {
    const folder = await scratchFolder();
    const bare =
      '192.0.2.1 - - [10/Jan/2024:12:00:00 +0000] "GET /<b>x</b> HTTP/1.1" 200 5 "-" "-" 1 "www@file" "-" 1ms\n';
    await writeFile(join(folder, 'month.log'), logChunks(requests, 'json'));
    await writeFile(join(folder, 'bare.log'), bare);
    await portal.command('ingest', join(folder, 'month.log'), join(folder, 'bare.log'));
    await rm(folder, { recursive: true });
  });

  test('staff are led to the latest traffic, and choose days in their own time zone', async ({ page, portal }) => {
    await signInAs(page, portal, 'staff');
    await page.goto('/traffic');
    await expect(page.getByText('these are the latest days that have some')).toBeVisible();
    await expect(total(page, 'Requests')).toHaveText(figure(truth.requests));
    await expect(card(page, 'Referrers').getByRole('row').nth(1)).toContainText(
      `google.com${truth.referrers['google.com']}`,
    );
    await expect(card(page, 'Statuses').getByRole('row').nth(1)).toContainText(`200 OK${figure(truth.statuses[200])}`);
    await expect(card(page, 'Requests over time').locator('.recharts-bar-rectangle path').first()).toBeVisible();
    await expectAccessible(page);

    await page.getByLabel('First day').fill('2024-03-10');
    await page.getByLabel('Last day').fill('2024-03-11');
    await page.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(page).toHaveURL('/traffic?from=2024-03-10&through=2024-03-11');
    const [fromMs, toMs] = ['10', '12'].map((day) => Date.parse(`2024-03-${day}T00:00+05:30`));
    const inRange = requests.filter(({ startMs }) => startMs >= fromMs && startMs < toMs);
    await expect(total(page, 'Requests')).toHaveText(figure(inRange.length));

    await page.getByRole('link', { name: '24 hours' }).click();
    await page.getByRole('link', { name: 'Show all time' }).click();
    await expect(total(page, 'Requests')).toHaveText(figure(truth.requests + 1));

    await page.goto('/traffic?from=soon');
    await expect(page.getByText('"soon" is no ISO 8601 time')).toBeVisible();
  });

  test('a log without headers shows the fix, and no direct traffic', async ({ page, portal }) => {
    await signInAs(page, portal, 'staff');
    await page.goto('/traffic?from=2024-01-10&through=2024-01-10');
    await expect(page.getByText('Traefik is not logging Referer and User-Agent')).toBeVisible();
    await expect(page.getByText('Referer: keep')).toBeVisible();
    await expect(page.getByText('Direct')).toBeHidden();
    await expect(page.getByText('/<b>x</b>')).toBeVisible();
    await expectAccessible(page);
  });

  test('only staff get the page and the API', async ({ page, portal, request }) => {
    const [tester, staff] = [await bearer(portal, 'tester'), await bearer(portal, 'staff')];
    for (const path of ['/api/v1/traffic', '/api/v1/traffic/live']) {
      expect((await request.get(path)).status()).toBe(401);
      expect((await request.get(path, { headers: tester })).status()).toBe(403);
      expect((await request.get(`${path}?timezone=Mars`, { headers: staff })).status()).toBe(422);
    }
    expect(await (await request.get('/api/v1/traffic?from=2024-03-01', { headers: staff })).json()).toMatchObject(
      truth,
    );

    await page.goto('/traffic');
    await expect(page).toHaveURL(/sign-in/);
    await signInAs(page, portal, 'tester');
    await page.goto('/traffic');
    await expect(page).toHaveURL(/no-access/);
  });
});

test('the page says when MongoDB is away, and then shows what was logged meanwhile', async ({ page }) => {
  const folder = await scratchFolder();
  const log = join(folder, 'access.log');
  const port = String(await getPort({ host: '127.0.0.1' }));
  const { path } = await findMongod(undefined);
  const startMongod = () => start(path, '--dbpath', folder, '--bind_ip', '127.0.0.1', '--port', port);
  let stopMongod = startMongod();
  const portal = await startPortal({
    args: ['serve', '--log', log],
    env: { MONGODB_URL: `mongodb://127.0.0.1:${port}` },
  });
  try {
    await signInAs(page, portal, 'staff');
    await page.goto(`${portal.url}/traffic`);
    await stopMongod();
    await writeFile(log, logChunks(madeUpRequests({ requests: 70, days: 1 }), 'common'));
    const timeout = 60_000;
    await expect(page.getByRole('heading', { name: 'The traffic database is not answering' })).toBeVisible({ timeout });
    stopMongod = startMongod();
    await expect(total(page, 'Requests')).toHaveText('70', { timeout });
  } finally {
    await page.goto('about:blank');
    await portal.stop();
    await stopMongod();
    await rm(folder, { recursive: true });
  }
});
