import type { Page } from '@playwright/test';
import { centsFrom, rms } from '@/audio/pitch.fixture';
import { expectSilence, expectSines, listen, open, tapSpeakers } from './instruments-page';
import { expect, expectAccessible, test } from './portal';

async function centreOf(page: Page, name: string) {
  const { x, y, width, height } = await page.getByRole('button', { name, exact: true }).boundingBox();
  return { x: x + width / 2, y: y + height * 0.8 };
}

async function choose(page: Page, name: string) {
  await page.getByLabel('Search instruments').fill(name);
  await page.getByRole('link', { name, exact: true }).click();
}

test('a failed download is explained and tried again, and then a recorded instrument and a drum play', async ({
  page,
}) => {
  await page.addInitScript(tapSpeakers);
  await page.route('**/samples/*.ogg', (route) => route.fulfill({ status: 503 }));
  await page.goto('/instruments?id=Mod.Kazoo');
  await expect(page.getByText('There is no instrument “Mod.Kazoo”')).toBeVisible();
  await expect(page.getByText('the server answered 503')).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('Ready')).toBeVisible();

  await choose(page, 'Clarinet');
  await expect(page.getByText('Tung.Clarinet')).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByText('Ready')).toBeVisible();
  await expectSilence(page);
  await page.keyboard.down('h');
  await expect(page.getByRole('button', { name: 'A4' })).toHaveAttribute('aria-pressed', 'true');
  await expect(async () => {
    const { samples, rate } = await listen(page);
    expect(rms(samples)).toBeGreaterThan(0.01);
    expect(Math.abs(centsFrom(samples, rate, 69))).toBeLessThan(10);
  }).toPass();
  await page.keyboard.up('h');
  await expectSilence(page);

  await open(page, 'tung.drums.closedhihat');
  await expect(page.getByText('Tung.Drums.ClosedHiHat')).toBeVisible();
  await expect(async () => {
    await page.getByRole('button', { name: 'Crash Cymbal 1' }).click();
    expect(rms((await listen(page)).samples)).toBeGreaterThan(0.002);
  }).toPass();
  await expect(page.getByText('Tung.Drums.CrashCymbal1')).toBeVisible();
  await expectAccessible(page);
});

test('the mouse, two fingers and the keys play, and no change of octave, focus or instrument leaves a note', async ({
  page,
}) => {
  await open(page, 'Tung.Waves.Sine');
  const [c, e, fSharp] = [await centreOf(page, 'C4'), await centreOf(page, 'E4'), await centreOf(page, 'F#4')];
  await page.mouse.move(c.x, c.y);
  await page.mouse.down();
  await expectSines(page, [60]);
  await page.mouse.move(fSharp.x, fSharp.y);
  await expectSines(page, [66]);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await expectSilence(page);

  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [c, e] });
  await expectSines(page, [60, 64]);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expectSilence(page);

  await page.keyboard.down('a');
  await page.keyboard.press('x');
  await page.keyboard.down('d');
  await expectSines(page, [60, 76]);
  await page.keyboard.up('a');
  await expectSines(page, [76]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectSilence(page);

  await page.keyboard.down('g');
  await expectSines(page, [79]);
  await choose(page, 'Music Box');
  await expect(page).toHaveURL(/id=Tung.MusicBox/);
  await expect(page.getByText('Tung.MusicBox')).toBeVisible();
  await expectSilence(page);
});
