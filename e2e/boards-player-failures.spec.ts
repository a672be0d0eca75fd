import { alertOf, button, displayValues, openBoard, withoutWebGl } from './boards-page';
import { findColor, loseContext, RED } from './boards-player-pixels';
import { expect, test } from './portal';

test.use({ viewport: { width: 480, height: 520 } });

test('a download shows progress, and ends in a message if it stalls', async ({ page }) => {
  await page.clock.install();
  await page.route('**/file*', () => undefined);
  await page.goto('/boards/adder');
  await expect(page.getByRole('progressbar', { name: 'Downloading the board' })).toBeVisible();
  await page.clock.fastForward('02:00');
  await expect(alertOf(page)).toContainText(/could not be downloaded.*Nothing came/);
});

test('a failed download and a bad file each end in a message', async ({ page }) => {
  await page.route('**/file*', (route) => route.abort(), { times: 1 });
  await page.goto('/boards/adder');
  await expect(alertOf(page)).toContainText('could not be downloaded');
  await page.route('**/file*', (route) => route.fulfill({ body: 'Logic World save' }), { times: 1 });
  await button(page, 'Try again').click();
  await expect(alertOf(page)).toContainText(/cannot be opened.*cut short/);
  await button(page, 'Try again').click();
  await expect(button(page, 'Pause')).toBeEnabled();
});

test('a lost picture comes back, and a dead worker ends in a message', async ({ page }) => {
  await openBoard(page, '/boards/adder');
  await loseContext(page);
  await expect(alertOf(page)).toContainText('The picture was lost');
  await button(page, 'Try again').click();
  await expect.poll(async () => (await findColor(page, RED)).pixels).toBeGreaterThan(10);

  await page.workers()[0].evaluate(() => {
    setTimeout(() => new ArrayBuffer(2 ** 52));
  });
  await expect(alertOf(page)).toContainText('The simulator stopped');
});

test('without WebGL the page says so, and the board still runs', async ({ page }) => {
  await withoutWebGl(page);
  await openBoard(page, '/boards/adder');
  await expect(alertOf(page)).toContainText('cannot show 3D');
  await expect(displayValues(page)).toHaveText([...'01011']);
});

test('a worker that ends without a word is noticed', async ({ page }) => {
  await withoutWebGl(page);
  await page.clock.install();
  await openBoard(page, '/boards/adder');
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate(() => void setTimeout(close))]);
  await page.clock.runFor('00:35');
  await expect(alertOf(page)).toContainText('The simulator stopped');
});
