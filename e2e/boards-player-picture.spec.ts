import type { Page } from '@playwright/test';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { COLOR_SCHEMES } from '@/circuit/view/color-schemes';
import { gateField } from '@/circuit/view/gate-field.fixture';
import { button, openLocal, pause } from './boards-page';
import { BLUE, findColor, GREEN, near, RED, readPicture } from './boards-player-pixels';
import { expect, expectAccessible, test } from './portal';

test.use({ viewport: { width: 480, height: 560 } });

/** A blue switch that is on drives a gate by a long wire. A green button is wired to nothing. */
function smallBoard() {
  const board = new BoardBuilder(12, 8);
  const toggle = board.add('Switch', 3, 1, { color: 0x0000ff, on: true });
  board.wire(toggle.output, board.add('AndGate', 3, 7).input());
  board.add('Button', 8, 3, { color: 0x00ff00 });
  return board.toBytes();
}

const card = (page: Page) => page.getByRole('region', { name: 'What is pointed at' });
const HIGHLIGHT = near(COLOR_SCHEMES.game.highlight);

/** Runs each gesture from the fitted view, and checks what it did to the green button. */
async function expectCameraMoves(
  page: Page,
  moves: Record<'panRight' | 'zoomIn' | 'turnDown' | 'fit', () => Promise<unknown>>,
) {
  const fitted = await findColor(page, GREEN);
  const size = async () => (await findColor(page, GREEN)).pixels / fitted.pixels;
  await moves.panRight();
  await expect.poll(async () => (await findColor(page, GREEN)).x).toBeGreaterThan(fitted.x + 20);
  await moves.fit();
  await moves.zoomIn();
  await expect.poll(size).toBeGreaterThan(1.3);
  await moves.fit();
  await moves.turnDown();
  await expect.poll(size).toBeLessThan(0.9);
  await moves.fit();
  await expect.poll(size).toBeCloseTo(1, 1);
}

async function middleOf(page: Page) {
  await page.locator('canvas').scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('the keyboard alone pans, zooms, turns and fits', async ({ page }) => {
  await openLocal(page, smallBoard());
  await page.getByRole('application').focus();
  const press =
    (key: string, times = 1) =>
    async () => {
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
    };
  await expectCameraMoves(page, {
    panRight: press('ArrowLeft'),
    zoomIn: press('+'),
    turnDown: press('Shift+ArrowDown', 5),
    fit: press('Home'),
  });
});

test('the mouse pans, zooms and turns', async ({ page }) => {
  await openLocal(page, smallBoard());
  const { x, y } = await middleOf(page);
  const drag = async (mouseButton: 'left' | 'right', right: number, down: number) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button: mouseButton });
    await page.mouse.move(x + right, y + down);
    await page.mouse.up({ button: mouseButton });
  };
  await expectCameraMoves(page, {
    panRight: () => drag('right', 40, 0),
    zoomIn: () =>
      page.mouse
        .move(x, y)
        .then(() => page.mouse.wheel(0, -400))
        .then(() => page.mouse.move(0, 0)),
    turnDown: () => drag('left', 0, -35),
    fit: () => button(page, 'Fit the board').click(),
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('fingers pan, zoom and turn, and a tap names a part', async ({ page }) => {
    await openLocal(page, smallBoard());
    const { x, y } = await middleOf(page);
    const browser = await page.context().newCDPSession(page);
    /** Each finger goes from one distance right of the middle to another. */
    const swipe = async (fingers: [number, number][], down = 0) => {
      const at = (end: number) => fingers.map((finger, id) => ({ id, x: x + finger[end], y: y + end * down }));
      await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
      await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(1) });
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await expectCameraMoves(page, {
      panRight: () =>
        swipe([
          [-150, -110],
          [10, 50],
        ]),
      zoomIn: () =>
        swipe([
          [-160, -200],
          [160, 200],
        ]),
      turnDown: () => swipe([[0, 0]], -35),
      // Chromium may take a tap that follows a swipe as the end of a fling.
      fit: () => button(page, 'Fit the board').click(),
    });
    await page.locator('canvas').tap({ position: await findColor(page, GREEN) });
    await expect(card(page)).toContainText(/Button.*Connects to no other part/);
    await page.locator('canvas').tap({ position: { x: 10, y: 10 } });
    await expect(card(page)).toBeHidden();
  });
});

test('pointing names a wire or part, captions its pegs and highlights what it connects to', async ({ page }) => {
  await openLocal(page, smallBoard());
  const [wire, lever, cap] = [
    await findColor(page, near(0xf02218, 16)),
    await findColor(page, BLUE),
    await findColor(page, GREEN),
  ];
  await page.locator('canvas').hover({ position: wire });
  await expect(card(page).getByRole('listitem')).toHaveText(['Switch · Output on', 'AND Gate · Input 1 on']);
  await expect.poll(async () => (await findColor(page, HIGHLIGHT)).pixels).toBeGreaterThan(100);
  expect(Math.abs((await findColor(page, HIGHLIGHT)).x - wire.x)).toBeLessThan(20);

  await page.locator('canvas').hover({ position: lever });
  await expect(card(page)).toContainText(/Switch.*Output on.*Connects to 1 part and 1 wire/);
  await expectAccessible(page);
  await page.locator('canvas').hover({ position: cap });
  await expect.poll(async () => Math.abs((await findColor(page, HIGHLIGHT)).x - cap.x)).toBeLessThan(20);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await findColor(page, HIGHLIGHT)).pixels).toBe(0);
});

test('a colour-blind scheme redraws live wires lighter and thicker, and is remembered', async ({ page }) => {
  await openLocal(page, smallBoard());
  const { pixels } = await findColor(page, near(0xf02218, 16));
  await button(page, 'Settings').click();
  await page.getByLabel('Wire colours').selectOption('redGreen');
  await page.keyboard.press('Escape');
  const yellow = near(COLOR_SCHEMES.redGreen.on, 32);
  await expect.poll(async () => (await findColor(page, yellow)).pixels).toBeGreaterThan(1.3 * pixels);
  await openLocal(page, smallBoard());
  expect((await findColor(page, yellow)).pixels).toBeGreaterThan(1.3 * pixels);
});

test('on the dark theme, the floor is lighter than a dark board', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openLocal(page, new BoardBuilder(12, 8, 0x333333).toBytes());
  const rows = await readPicture(page);
  const [floor, board] = [rows[10][10], rows[rows.length >> 1][200]];
  expect(floor[1] - board[1]).toBeGreaterThan(20);
});

test('a board of 100,000 parts takes a few dozen draw calls', async ({ page }) => {
  await page.addInitScript(() => {
    const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
    globalThis.calls = 0;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...parameters) {
      globalThis.calls++;
      drawElementsInstanced.apply(this, parameters);
    };
  });
  await openLocal(page, gateField(100_000));
  await pause(page);
  await page.getByRole('application').evaluate((stage) => {
    // In one task, so that no call of an earlier picture is counted.
    globalThis.calls = 0;
    stage.dispatchEvent(new KeyboardEvent('keydown', { key: 'Home' }));
  });
  await expect(page.locator('canvas:not([aria-busy])')).toBeVisible({ timeout: 60_000 });
  const calls = await page.evaluate('calls');
  expect(calls).toBeGreaterThan(10);
  expect(calls).toBeLessThan(100);
});

test("a huge board's pegs are drawn once the camera is close", async ({ page }) => {
  const board = new BoardBuilder(520, 500, 0xffffff);
  // Each has one live output, and nothing else on the board is red.
  for (let part = 0; part < 130_000; part++)
    board.add('Inverter', part % 520, Math.floor(part / 520) * 2, { on: true, facing: 'south' });
  await openLocal(page, board.toBytes());
  expect((await findColor(page, RED)).pixels).toBe(0);
  await page.getByRole('application').focus();
  for (let step = 0; step < 12; step++) await page.keyboard.press('+');
  await expect.poll(async () => (await findColor(page, RED)).pixels).toBeGreaterThan(100);
});
