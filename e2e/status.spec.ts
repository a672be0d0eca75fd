import { appendFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import getPort from 'get-port';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests, plantedIn } from '@/demo/traffic/requests';
import { DAY_MS, MINUTE_MS } from '@/platform/days';
import { findMongod } from '@/platform/mongo/find-mongod';
import { expect, expectAccessible, signInAs, startPortal, test } from './portal';
import { type Portal, scratchFolder, startProgram } from './start-portal';

const plan = { requests: 40_000, days: 5, startMs: (Math.floor(Date.now() / DAY_MS) - 5) * DAY_MS, jitter: 0.2 };
const { spike, outage } = plantedIn(plan);

async function addService(page: Page, name: string, host: string) {
  await page.getByLabel('Public name', { exact: true }).fill(name);
  await page.getByLabel('Host', { exact: true }).fill(host);
  await page.getByRole('button', { name: 'Add service' }).click();
  await expect(page.getByLabel(`Public name of ${host}`)).toHaveValue(name);
}

async function explainSpike(page: Page, { url }: Portal) {
  const data = { title: 'shop 2.4', key: 'build-7', at: new Date(outage.fromMs - MINUTE_MS).toISOString() };
  const deploy = async () =>
    (await page.request.post(`${url}/api/v1/events`, { headers: { Origin: url }, data })).status();
  expect([await deploy(), await deploy()]).toEqual([201, 200]);

  await page.goto(url);
  await expect(page.getByRole('link', { name: /from Hacker News.*Spike/ })).toHaveAttribute(
    'href',
    /^\/traffic\?from=/,
  );
  await expect(page.getByRole('link', { name: /shop.example.com was down.*Outage/ })).toBeVisible();

  await page.goto(`${url}/traffic?range=7d&bots=show&filter=method=GET`);
  const findings = page.locator('section', { hasText: 'Spikes and outages' }).getByRole('listitem');
  await expect(findings.filter({ hasText: 'shop.example.com was down' })).toContainText('shop 2.4');
  await expect(page.getByRole('button', { name: /^Spike from .*, in all traffic/ })).toBeVisible();
  const jump = findings.filter({ hasText: '× the usual traffic, from Hacker News' });
  await expect(jump).toContainText(spike.page.path);
  await expect(jump).toContainText(/, 15:00\s–\s1\d:\d\d ·/);
  await jump.getByRole('link', { name: 'Referrer news.ycombinator.com' }).click();
  await expect(page).toHaveURL(/bots=show.*from=.*filter=method=GET&filter=referrer=news.ycombinator.com/);
  await expect(findings.filter({ hasText: 'was down' })).toBeHidden();

  await page.getByRole('button', { name: 'Add a note' }).click();
  await page.getByLabel('What happened').fill('On the <b>front</b> page');
  await page.getByRole('button', { name: 'Save note' }).click();
  await expect(jump).toContainText('On the <b>front</b> page');
  await expectAccessible(page);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete On the' }).click();
  await expect(jump).not.toContainText('front');
}

async function handleOutage(page: Page, { url }: Portal) {
  await page.keyboard.press('Control+k');
  await page.getByRole('option', { name: 'Services on the status page' }).click();
  await addService(page, 'Store', 'shop.example.com');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'View the status page' }).click();
  await page.getByText('Add a note').click();
  await page.getByLabel('Public note').fill('We rolled **back**.');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.locator('strong')).toHaveText('back');
  await page.getByRole('button', { name: 'Make a ticket' }).click();
  await expect(page.getByRole('heading', { name: /Outage of shop.example.com/ })).toBeVisible();
  await page.goto(`${url}/status`);
  await expect(page.getByRole('link', { name: 'Ticket #1' })).toBeVisible();
}

async function seeOnlyStatus(visitor: Page) {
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
}

test('staff explain a spike and handle an outage, visitors see only the status, and all are told when MongoDB is away', async ({
  page,
  browser,
}) => {
  const [folder, port] = [await scratchFolder(), String(await getPort({ host: '127.0.0.1' }))];
  const log = join(folder, 'access.log');
  const { path } = await findMongod(undefined);
  const startMongod = () => startProgram(path, '--dbpath', folder, '--bind_ip', '127.0.0.1', '--port', port);
  let stopMongod = startMongod();
  let portal: Portal | undefined;
  try {
    await appendFile(log, [...logChunks(madeUpRequests(plan), 'json')].join(''));
    portal = await startPortal({ args: ['serve', '--log', log], env: { MONGODB_URL: `mongodb://127.0.0.1:${port}` } });
    const { url } = portal;
    const visitor = await (await browser.newContext({ baseURL: url })).newPage();
    await signInAs(page, portal, 'staff');
    const stored = async () => (await (await page.request.get(`${url}/api/v1/traffic?range=all`)).json()).requests;
    await expect.poll(stored).toBe(plan.requests);
    await explainSpike(page, portal);
    await handleOutage(page, portal);
    await seeOnlyStatus(visitor);

    // With another service, the reading that visitors share is made anew.
    await page.getByRole('link', { name: 'Choose services' }).click();
    await addService(page, 'Manual', 'docs.example.com');
    await page.goto(`${url}/traffic?range=all&bots=show&assets=show`);
    await stopMongod();
    await appendFile(log, [...logChunks(madeUpRequests({ requests: 70, days: 1 }), 'common')].join(''));
    await visitor.reload();
    await expect(visitor.getByRole('heading', { name: 'The status cannot be read right now' })).toBeVisible();
    const answer = await visitor.request.get('/api/v1/status');
    expect(answer.status()).toBe(503);
    expect(await answer.text()).not.toContain(port);
    await visitor.context().close();
    const timeout = 60_000;
    await expect(page.getByRole('heading', { name: 'The traffic database is not answering' })).toBeVisible({ timeout });
    stopMongod = startMongod();
    await expect(page.getByRole('button', { name: /^Requests / }).locator('data')).toHaveText('40,070', { timeout });
  } finally {
    await page.goto('about:blank');
    await portal?.stop();
    await stopMongod();
    await rm(folder, { recursive: true });
  }
});
