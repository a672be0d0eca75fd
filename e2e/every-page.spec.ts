import { existsSync, readFileSync } from 'node:fs';
import { expect, expectAccessible, startPortal, test } from './portal';
import { allPages } from './portal-calls';

/** Text that only each library's code holds. */
const LIBRARIES = {
  'three.js': 'THREE.WebGLRenderer',
  'Tone.js': 'TONE_SILENCE_LOGGING',
  Recharts: 'recharts-surface',
};

const LOOKS = [
  { locale: 'en-US', colorScheme: 'light', viewport: { width: 1280, height: 720 } },
  { locale: 'de-DE', colorScheme: 'dark', viewport: { width: 360, height: 720 } },
];

let demo, storageState, addresses;

test.beforeAll(async ({ browser }) => {
  demo = await startPortal({ args: ['demo'], env: { MONGODB_URL: 'not to be used' } });
  await expect.poll(() => demo.printed.stdout).toContain('sign in as');
  const [, email, password] = /sign in as\s+(\S+)\s+(\S+)/.exec(demo.printed.stdout);
  const page = await browser.newPage({ baseURL: demo.url });
  await page.goto('/sign-in');
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByRole('link', { name: /^[1-9][\d,]* Requests in 24 hours/ })).toBeVisible();
  storageState = await page.context().storageState();
  const first = async (path) => (await (await page.request.get(`/api/v1/${path}`)).json()).items[0].id;
  const [board, person] = [await first('boards?q=gates'), await first('people?q=tester')];
  addresses = allPages().map((path) =>
    path
      .replace('{id}', path.startsWith('/people') ? person : board)
      .replace('{number}', '1')
      .replace('{version}', '0.92.3'),
  );
  await page.close();
});

test.afterAll(() => demo.stop());

const FOR_VISITORS = ['/sign-in', '/sign-up', '/forgot-password', '/set-password', '/unsubscribe'];

for (const look of LOOKS) {
  test(`every page is accessible, fits and stays on the portal: ${look.locale}, ${look.colorScheme}`, async ({
    browser,
  }) => {
    test.slow();
    const open = (state) =>
      browser.newPage({ ...look, baseURL: demo.url, storageState: state, reducedMotion: 'reduce' });
    const [admin, visitor] = [await open(storageState), await open(undefined)];
    const faults = [];
    const libraries = new Set();
    for (const page of [admin, visitor]) {
      page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));
      page.on('console', (message) => message.type() === 'error' && faults.push(`${page.url()}: ${message.text()}`));
      page.on('request', (request) => {
        const { origin, pathname } = new URL(request.url());
        if (origin !== demo.url) faults.push(request.url());
        if (!pathname.endsWith('.js') || !pathname.startsWith('/_next/')) return;
        const code = readFileSync(pathname.replace('/_next', 'dist/web'), 'utf8');
        for (const [name, mark] of Object.entries(LIBRARIES)) {
          if (code.includes(mark)) libraries.add(`${new URL(page.url()).pathname} ${name}`);
        }
      });
    }
    const visits = [
      ...addresses.map((address) => [FOR_VISITORS.includes(address) ? visitor : admin, address]),
      [visitor, '/'],
      [admin, '/search?q=relay'],
    ];
    for (const [page, address] of visits) {
      await test.step(address, async () => {
        expect((await page.goto(address)).status()).toBe(200);
        await expect(page.locator('html')).toHaveAttribute('lang', look.locale.slice(0, 2));
        // A page that is streamed in has two for a moment.
        await expect(page.locator('h1')).toHaveCount(1);
        await expectAccessible(page, expect.soft);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(look.viewport.width);
      });
    }
    expect(faults).toEqual([]);
    expect(demo.printed.stderr.split('\n').find((line) => line.includes('"level":"error"'))).toBeUndefined();
    const onTicketPages = [...libraries].filter(
      (use) => use.startsWith('/tickets') && use !== '/tickets/charts Recharts',
    );
    expect(onTicketPages).toEqual([]);
    expect([...libraries]).toContainEqual(expect.stringMatching(/^\/boards.* three\.js$/));
    await Promise.all([admin.close(), visitor.close()]);
  });
}

test('one search finds tickets, boards and instruments, in the language that was chosen', async ({ page }) => {
  expect(existsSync(demo.settings.BACKPLANE_DATA)).toBe(false);
  await page.goto(`${demo.url}/privacy`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Deutsch' }).click();
  await expect(page.getByRole('button', { name: 'English' })).toBeVisible();
  await page.goto(`${demo.url}/tickets/1`, { waitUntil: 'networkidle' });
  await expect(page.locator('time').first()).toHaveText(/^\d\d\.\d\d\.\d{4}/);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('drum');
  for (const group of ['Tickets', 'Platinen', 'Instrumente']) {
    await expect(page.getByRole('group', { name: group }).getByRole('option').first()).toBeVisible();
  }
  await page.getByRole('option', { name: 'Alle Treffer für „drum“ zeigen' }).click();
  await page.getByRole('link', { name: 'Spieluhr' }).click();
  await expect(page).toHaveURL(/\/boards\/music-box$/);
});
