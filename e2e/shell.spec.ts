import { expect, test } from './portal';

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
