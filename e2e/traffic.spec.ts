import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import getPort from 'get-port';
import { logChunks } from '@/demo/traffic/log-lines';
import { madeUpRequests } from '@/demo/traffic/requests';
import { truthOf } from '@/demo/traffic/truth';
import { findTraefik } from '@/testing/traefik';
import { expect, expectAccessible, signInAs, startPortal, test } from './portal';
import { scratchFolder, startProgram } from './start-portal';

const origins = (page: Page) => page.getByRole('region', { name: 'Where visitors came from' });
const targets = (page: Page) => page.getByRole('region', { name: 'What they asked for' });
const tile = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name} `) });
const total = (page: Page, name: string) => tile(page, name).locator('data');
const chart = (page: Page) => page.getByRole('slider', { name: 'Chart over time' });

async function csvBehind(page: Page, link: Locator): Promise<Record<string, string>[]> {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return parse(await readFile(await download.path()), { bom: true, columns: true });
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
  return startProgram(program, '--configfile', join(folder, 'traefik.yml'));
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
    await page.goto(`${portal.url}/traffic?bots=show&tab=referrer`);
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

    await expect(origins(page).getByRole('link', { name: 'forum.example', exact: true })).toBeVisible();
    await expect(page.getByText('Traefik is not logging')).toBeHidden();

    // The stream of figures also gets through Traefik as it is written.
    await page.goto(`${front}/traffic?range=1h&bots=show&tab=referrer`);
    const focused = origins(page).getByRole('link', { name: 'forum.example', exact: true });
    await focused.focus();
    await fetch(`${front}/api/health`, { headers: { Referer: 'https://second.example/' } });
    await expect(origins(page).getByRole('row', { name: 'second.example' })).toBeVisible();
    await expect(focused).toBeFocused();
  } finally {
    await page.goto('about:blank');
    await stopTraefik?.();
    await portal.stop();
    await rm(folder, { recursive: true });
  }
});

test.describe('with an imported month', () => {
  const requests = [...madeUpRequests({ requests: 30_000, startMs: Date.UTC(2024, 2, 4) })];
  const truth = truthOf(requests);
  const figure = (count: number) => count.toLocaleString('en');
  test.use({ timezoneId: 'Asia/Kolkata' });

  test.beforeAll(async ({ portal }) => {
    const folder = await scratchFolder();
    const bare =
      '8.8.8.8 - - [10/Jan/2024:12:00:00 +0000] "GET /<b>x</b> HTTP/1.1" 200 5 "-" "-" 1 "www@file" "-" 1ms\n';
    await writeFile(join(folder, 'month.log'), logChunks(requests, 'json'));
    await writeFile(join(folder, 'bare.log'), bare);
    await portal.command('ingest', join(folder, 'month.log'), join(folder, 'bare.log'));
    await rm(folder, { recursive: true });
  });

  test('staff find out why traffic jumped, list the requests behind it, and save the view', async ({
    page,
    portal,
  }) => {
    await signInAs(page, portal, 'staff');
    await page.goto('/traffic');
    await expect(page.getByText('these are the latest days that have some')).toBeVisible();
    const marker = page.getByRole('button', { name: /^Spike from Mar 22/ });
    await marker.focus();
    await expect(page.getByRole('tooltip')).toContainText(/ycombinator|Hacker News/);
    await expect(page.locator('.recharts-area-curve')).toBeVisible();
    await expectAccessible(page);

    await marker.click();
    await expect(page).toHaveURL(/from=2024-03-22T/);
    await expect(origins(page).getByRole('row').nth(1)).toContainText('Hacker News');
    await origins(page).getByRole('button', { name: 'Referrers' }).click();
    await origins(page).getByRole('link', { name: 'news.ycombinator.com', exact: true }).click();
    await expect(page).toHaveURL(/filter=referrer=news.ycombinator.com/);
    const [fromMs, toMs] = ['from', 'to'].map((end) => Date.parse(new URL(page.url()).searchParams.get(end)));
    const behind = requests.filter(
      ({ startMs, referrer }) =>
        startMs >= fromMs && startMs < toMs && referrer?.externalDomain === 'news.ycombinator.com',
    );
    await expect(total(page, 'Requests')).toHaveText(figure(behind.length));
    await expect(targets(page).getByRole('row').nth(1)).toContainText(behind[behind.length >> 1].path);

    await page.getByRole('button', { name: 'Views', exact: true }).click();
    await page.getByLabel('Save this view as').fill('The jump');
    await page.getByRole('button', { name: 'Save view' }).click();
    await expect(page.getByRole('button', { name: 'Views: The jump' })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await origins(page)
      .getByRole('link', { name: figure(behind.length), exact: true })
      .click();
    await expect(page.getByText(`${figure(behind.length)} requests.`)).toBeVisible();
    await page.getByTitle('All that is stored of this request').first().click();
    await expect(page.getByRole('definition').filter({ hasText: 'Hacker News' })).toBeVisible();
    await expectAccessible(page);
    expect(await csvBehind(page, page.getByRole('link', { name: 'Requests as CSV' }))).toHaveLength(behind.length);

    const { items } = await (await page.request.get('/api/v1/views?page=/traffic')).json();
    expect(items).toMatchObject([{ name: 'The jump' }]);
    expect(await (await page.request.get('/api/v1/traffic?from=2024-03-01')).json()).toMatchObject(truth);
    expect((await page.request.get('/api/v1/traffic/live?timezone=Mars')).status()).toBe(422);

    await page.goto('/traffic?range=1h');
    await page.getByRole('button', { name: 'Views', exact: true }).click();
    await page.getByRole('link', { name: 'The jump' }).click();
    await expect(total(page, 'Requests')).toHaveText(figure(behind.length));
  });

  test("ranges are chosen in the viewer's time zone, and filters combine in the address", async ({ page, portal }) => {
    const expectRequests = (from: string, to: string, passes = (_request) => true) => {
      const [fromMs, toMs] = [from, to].map((time) => Date.parse(`2024-03-${time}:00+05:30`));
      const found = requests.filter(
        (request) => request.startMs >= fromMs && request.startMs < toMs && passes(request),
      );
      return expect(total(page, 'Requests')).toHaveText(figure(found.length));
    };
    await signInAs(page, portal, 'staff');
    await page.goto('/traffic?from=2024-03-01&through=2024-04-30');
    await expect(page.locator('.recharts-area-curve')).toBeVisible();
    // The second click comes before the router has followed the first.
    await page.getByRole('switch').evaluateAll(async (switches: HTMLElement[]) => {
      for (const each of switches) await Promise.resolve(each.click());
    });
    await expect(total(page, 'Requests')).toHaveText(figure(truth.requests));

    await origins(page).getByRole('button', { name: 'Referrers' }).click();
    await origins(page).getByRole('link', { name: 'All rows' }).click();
    const dialog = page.getByRole('dialog', { name: 'Referrers' });
    expect(await csvBehind(page, dialog.getByRole('link', { name: 'CSV' }))).toHaveLength(
      Object.keys(truth.referrers).length,
    );
    await dialog.getByRole('searchbox').fill('YCOMB');
    await expect(dialog.getByRole('row').nth(1)).toContainText(
      `ycombinator.com${figure(truth.referrers['news.ycombinator.com'])}`,
    );
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Close' }).click();

    await page.getByRole('button', { name: 'Choose dates' }).click();
    await page.getByLabel('First day').fill('2024-03-10');
    await page.getByLabel('Last day').fill('2024-03-13');
    await page.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(page).toHaveURL(/from=2024-03-10&through=2024-03-13/);
    await expectRequests('10T00', '14T00');

    await chart(page).scrollIntoViewIfNeeded();
    const { x, y, width } = await chart(page).boundingBox();
    await page.mouse.move(x + (24.5 / 96) * width, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + (59.5 / 96) * width, y + 50);
    await page.mouse.up();
    await expectRequests('11T00', '12T12');
    await page.goBack();
    await expectRequests('10T00', '14T00');
    for (const key of ['Home', 'Shift+PageDown', 'Shift+ArrowRight', 'Enter']) await chart(page).press(key);
    await expectRequests('10T00', '10T12');
    await page.goBack();

    await page.getByRole('link', { name: '200 OK', exact: true }).click();
    await page.getByRole('button', { name: 'is', exact: true }).click();
    await expectRequests('10T00', '14T00', ({ status }) => status !== 200);
    await page.getByRole('button', { name: 'Filter', exact: true }).click();
    await page.getByLabel('Dimension').selectOption('Method');
    await page.getByLabel('Value').fill('GET');
    await page.getByRole('button', { name: 'Add filter' }).click();
    await page.reload();
    await expectRequests('10T00', '14T00', ({ status, method }) => status !== 200 && method === 'GET');
    await page.getByRole('link', { name: 'Clear filters' }).click();
    await expectRequests('10T00', '14T00');

    await page.getByRole('link', { name: '24 hours' }).click();
    await page.getByRole('link', { name: 'Show all time' }).click();
    await expect(total(page, 'Requests')).toHaveText(figure(truth.requests + 1));
    await tile(page, 'p95 latency').click();
    await expect(page.getByRole('heading', { name: 'p95 latency per day' })).toBeVisible();
    await expect(total(page, 'p95 latency')).toContainText('≈');

    await page.goto('/traffic?from=soon');
    await expect(page.getByText('"soon" is no ISO 8601 time')).toBeVisible();

    // A log without headers shows the fix and no direct traffic, but has its country on the map.
    await page.goto('/traffic?from=2024-01-10&through=2024-01-10');
    await expect(page.getByText('Traefik is not logging Referer and User-Agent')).toBeVisible();
    await expect(page.getByText('Referer: keep')).toBeVisible();
    await expect(origins(page)).toContainText('Unknown until Traefik logs the Referer header');
    await expect(page.getByText('/<b>x</b>')).toBeVisible();
    await page.getByRole('region', { name: 'Where they are' }).scrollIntoViewIfNeeded();
    await page.locator('[data-country=US]').dispatchEvent('click');
    await expect(page.getByRole('list', { name: 'Filters' })).toHaveText('CountryisUnited States');
    await expectAccessible(page);
  });

  test('visitors may read what is stored, but only staff get the pages and the API', async ({ page, portal }) => {
    const statuses = (...paths: string[]) =>
      Promise.all(paths.map(async (path) => (await page.request.get(`/api/v1/${path}`)).status()));
    await page.goto('/privacy');
    await expect(page.getByRole('row', { name: /^referrer / })).toContainText('without the page');
    await expectAccessible(page);
    await page.goto('/traffic');
    await expect(page).toHaveURL(/sign-in/);
    expect(await statuses('traffic', 'traffic/live', 'views')).toEqual([401, 401, 401]);
    await signInAs(page, portal, 'tester');
    expect(await statuses('traffic', 'traffic/live', 'traffic/requests')).toEqual([403, 403, 403]);
    for (const path of ['/traffic', '/traffic/requests', '/status/settings']) {
      await page.goto(path);
      await expect(page).toHaveURL(/no-access/);
    }
  });
});
