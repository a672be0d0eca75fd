import { existsSync } from 'node:fs';
import { expect, expectAccessible, startPortal, test } from './portal';

test('each page has a nonce of its own, and a script without it does not run', async ({ browser, request, portal }) => {
  const policy = async () => (await request.get('/')).headers()['content-security-policy'];
  expect(await policy()).toMatch(/script-src 'self' 'nonce-[^;]*'strict-dynamic'/);
  expect(await policy()).not.toBe(await policy());

  const page = await browser.newPage();
  await page.goto(portal.url);
  const blocked = page.waitForEvent('console', (message) => message.text().includes('Content Security Policy'));
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<img src="/missing" onerror="window.ran = true">'),
  );
  await blocked;
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.close();
});

test("the theme follows the system's until one is chosen, which is remembered", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(17, 18, 20)');
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 246, 244)');
});

test('the demo keeps to its own data, and every page of it is accessible, fits a phone and stays on the portal', async ({
  page,
}) => {
  test.slow();
  const demo = await startPortal({ args: ['demo'], env: { MONGODB_URL: 'not to be used' } });
  try {
    expect(existsSync(demo.settings.BACKPLANE_DATA)).toBe(false);
    await expect.poll(() => demo.printed.stdout).toContain('sign in as');
    const [, email, password] = /sign in as\s+(\S+)\s+(\S+)/.exec(demo.printed.stdout);
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    const broken = [];
    page.on('response', (response) => response.status() >= 400 && broken.push(response.url()));
    await page.goto(demo.url, { waitUntil: 'networkidle' });
    await expectAccessible(page);
    await page.goto(`${demo.url}/sign-in`);
    await page.getByLabel('E-mail address').fill(email);
    await page.getByLabel('Password').fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page.getByRole('link', { name: /^[1-9][\d,]* Requests in 24 hours/ })).toBeVisible();

    for (const [colorScheme, width] of [
      ['light', 1280],
      ['dark', 360],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      for (const path of [
        '/',
        '/tickets',
        '/tickets/1',
        '/tickets/new',
        '/traffic',
        '/boards',
        '/boards/reports',
        '/boards/local',
        '/instruments',
        '/people',
        '/account',
      ]) {
        expect((await page.goto(demo.url + path)).status()).toBe(200);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
      }
    }
    expect([...origins]).toEqual([demo.url]);
    expect(broken).toEqual([]);
  } finally {
    await demo.stop();
  }
});
