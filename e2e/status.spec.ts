import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import getPort from 'get-port';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests, plantedIn } from '@/demo/traffic/requests';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { findMongod } from '@/platform/mongo/find-mongod';
import { bearer, expect, expectAccessible, signInAs, startPortal, test } from './portal';
import { type Portal, scratchFolder } from './start-portal';

const plan = { requests: 40_000, days: 5, startMs: (Math.floor(Date.now() / DAY_MS) - 5) * DAY_MS, jitter: 0.2 };

async function addShop(page: Page, url: string) {
  await page.goto(`${url}/status`);
  await page.getByRole('link', { name: 'Choose services' }).click();
  await page.getByLabel('Public name', { exact: true }).fill('Store');
  await page.getByLabel('Host', { exact: true }).fill('shop.example.com');
  await page.getByRole('button', { name: 'Add service' }).click();
  await expect(page.getByLabel('Public name of shop.example.com')).toHaveValue('Store');
}

test('staff explain a spike and handle an outage, and visitors see only the status', async ({ page, browser }) => {
  const portal = await startPortal();
  try {
    const log = join(portal.settings.BACKPLANE_DATA, 'access.log');
    await writeFile(log, logChunks(madeUpRequests(plan), 'json'));
    await portal.command('ingest', log);
    const { spike, outage } = plantedIn(plan);
    const headers = await bearer(portal, 'staff');
    const data = { title: 'shop 2.4', key: 'build-7', at: new Date(outage.fromMs - MINUTE_MS).toISOString() };
    const deploy = async () => (await page.request.post(`${portal.url}/api/v1/events`, { headers, data })).status();
    expect([await deploy(), await deploy()]).toEqual([201, 200]);

    await signInAs(page, portal, 'staff');
    await page.goto(`${portal.url}/traffic?range=7d`);
    const findings = page.locator('section', { hasText: 'Spikes and outages' }).getByRole('listitem');
    await expect(findings.filter({ hasText: 'shop.example.com was down' })).toContainText('shop 2.4');
    const jump = findings.filter({ hasText: '× the usual traffic, from Hacker News' });
    await expect(jump).toContainText(spike.page.path);
    await jump.getByRole('link', { name: 'Referrer news.ycombinator.com' }).click();
    await expect(page).toHaveURL(/from=.*filter=referrer%3Dnews.ycombinator.com/);
    await expect(findings.filter({ hasText: 'was down' })).toBeHidden();

    await page.getByRole('button', { name: 'Add a note' }).click();
    await page.getByLabel('What happened').fill('On the <b>front</b> page');
    await page.getByRole('button', { name: 'Save note' }).click();
    await expect(jump).toContainText('On the <b>front</b> page');
    await expectAccessible(page);
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Delete On the' }).click();
    await expect(jump).not.toContainText('front');

    await addShop(page, portal.url);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'View the status page' }).click();
    await page.getByText('Add a note').click();
    await page.getByLabel('Public note').fill('We rolled **back**.');
    await page.getByRole('button', { name: 'Publish' }).click();
    await expect(page.locator('strong')).toHaveText('back');
    await page.getByRole('button', { name: 'Make a ticket' }).click();
    await expect(page.getByRole('heading', { name: /Outage of shop.example.com/ })).toBeVisible();
    await page.goto(`${portal.url}/status`);
    await expect(page.getByRole('link', { name: 'Ticket #1' })).toBeVisible();

    const visitor = await (await browser.newContext({ baseURL: portal.url })).newPage();
    const html = await (await visitor.goto('/status'))?.text();
    await expect(visitor.getByRole('heading', { name: 'Store was down' })).toBeVisible();
    await expect(visitor.getByText('We rolled back.')).toBeVisible();
    const days = visitor.getByRole('slider', { name: 'Store, day by day' });
    await expect(async () => {
      await days.press('Home');
      await expect(days).toHaveAttribute('aria-valuenow', '0', { timeout: 500 });
    }).toPass();
    await expect(days).toHaveAttribute('aria-valuetext', /No traffic/);
    await expectAccessible(visitor);
    const json = await (await visitor.request.get('/api/v1/status')).text();
    expect(json).toContain('"service":"Store"');
    expect(html + json).not.toMatch(/example\.com|docker|\/product\//);
    const statusOf = async (path: string) => (await visitor.request.get(`/api/v1/${path}`)).status();
    expect([await statusOf('events/timeline'), await statusOf('tickets/1')]).toEqual([401, 404]);
    await visitor.context().close();
  } finally {
    await portal.stop();
  }
});

test('without MongoDB the status page says so, and not where it is', async ({ page }) => {
  const [folder, port] = [await scratchFolder(), String(await getPort({ host: '127.0.0.1' }))];
  const { path } = await findMongod(undefined);
  const mongod = spawn(path, ['--dbpath', folder, '--bind_ip', '127.0.0.1', '--port', port], { stdio: 'ignore' });
  const mongodEnded = once(mongod, 'exit');
  let portal: Portal | undefined;
  try {
    portal = await startPortal({ env: { MONGODB_URL: `mongodb://127.0.0.1:${port}` } });
    await signInAs(page, portal, 'staff');
    await addShop(page, portal.url);
    mongod.kill('SIGKILL');
    await page.goto(`${portal.url}/status`);
    await expect(page.getByRole('heading', { name: 'The status cannot be read right now' })).toBeVisible();
    const answer = await page.request.get(`${portal.url}/api/v1/status`);
    expect(answer.status()).toBe(503);
    expect(await answer.text()).not.toContain(port);
  } finally {
    mongod.kill('SIGKILL');
    await Promise.all([portal?.stop(), mongodEnded]);
    await rm(folder, { recursive: true });
  }
});
