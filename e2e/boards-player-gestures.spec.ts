import type { Page } from '@playwright/test';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { button, displayValues, openLocal, pause, showList, tickReading, withoutWebGl } from './boards-page';
import { BLUE, findColor, GREEN, loseContext } from './boards-player-pixels';
import { expect, test } from './portal';

test.use({ viewport: { width: 480, height: 640 }, hasTouch: true });

/** A blue switch and a green button, each with a display. */
function controlsBoard() {
  const board = new BoardBuilder(9, 6);
  board.wire(board.add('Switch', 1, 1, { color: 0x0000ff }).output, board.add('StandingDisplay', 1, 4).input());
  board.wire(board.add('Button', 7, 1, { color: 0x00ff00 }).output, board.add('StandingDisplay', 7, 4).input());
  return board.toBytes();
}

async function onScreen(page: Page, color: typeof BLUE) {
  const { x, y } = await findColor(page, color);
  const canvas = await page.locator('canvas').boundingBox();
  return { x: canvas.x + x, y: canvas.y + y };
}

/** Puts fingers down at the first places, moves them through the others, and lifts them. */
async function touch(page: Page, ...places: { x: number; y: number }[][]) {
  const browser = await page.context().newCDPSession(page);
  for (const [step, fingers] of places.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await browser.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Once the tick shows, so does all that was done before. */
async function stepTo(page: Page, tick: number) {
  await button(page, 'Step one tick').click();
  await expect(tickReading(page)).toHaveText(String(tick));
}

async function openPaused(page: Page) {
  await openLocal(page, controlsBoard());
  await pause(page);
  await button(page, 'Reset').click();
}

test('neither a drag that comes back nor a pinch flips the switch that it starts on', async ({ page }) => {
  await openPaused(page);
  await showList(page);
  const { x, y } = await onScreen(page, BLUE);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y);
  await page.mouse.move(x, y);
  await page.mouse.up();
  await stepTo(page, 1);
  await expect(page.getByRole('switch')).not.toBeChecked();

  const lever = await onScreen(page, BLUE);
  await touch(page, [lever, { ...lever, x: lever.x + 100 }], [lever, { ...lever, x: lever.x + 110 }]);
  await stepTo(page, 2);
  await expect(page.getByRole('switch')).not.toBeChecked();

  await touch(page, [await onScreen(page, BLUE)]);
  await expect(page.getByRole('switch')).toBeChecked();
});

test('a button is let go when the picture or the list that held it goes away', async ({ page }) => {
  await openLocal(page, controlsBoard());
  await showList(page);
  await button(page, 'Button 2').hover();
  await page.mouse.down();
  await expect(displayValues(page)).toHaveText(['0', '1']);
  for (const _ of ['close', 'open']) await button(page, 'Inputs and displays').dispatchEvent('click');
  await expect(displayValues(page)).toHaveText(['0', '0']);
  await page.mouse.up();

  const { x, y } = await onScreen(page, GREEN);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(displayValues(page)).toHaveText(['0', '1']);
  await loseContext(page);
  await expect(displayValues(page)).toHaveText(['0', '0']);
});

test('in the list a tap presses a button, and a finger that scrolls away does not', async ({ page }) => {
  await withoutWebGl(page);
  await openPaused(page);
  const row = button(page, 'Button 2');
  // What the browser sends when it takes a touch for scrolling, in one task, so that a slow machine makes no long press of it.
  await row.evaluate((element) => {
    for (const type of ['pointerdown', 'pointercancel', 'pointerout'])
      element.dispatchEvent(new PointerEvent(type, { pointerType: 'touch', bubbles: true }));
  });
  await stepTo(page, 1);
  await expect(displayValues(page)).toHaveText(['0', '0']);
  await row.tap();
  await stepTo(page, 2);
  await expect(displayValues(page)).toHaveText(['0', '1']);
  await stepTo(page, 3);
  await expect(displayValues(page)).toHaveText(['0', '0']);
});

test('in an iframe, wheel and fingers scroll the page around it until the picture is clicked', async ({
  page,
  portal,
}) => {
  const body = `<iframe src="/boards/adder/embed" width="400" height="400"></iframe><div style="height: 3000px"></div>`;
  await page.route(`${portal.url}/article`, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto('/article');
  const frame = page.locator('iframe').contentFrame();
  const picture = frame.locator('canvas:not([aria-busy])');
  await expect(picture).toHaveCSS('touch-action', 'auto');
  await picture.hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => page.evaluate('scrollY')).toBe(50);

  await picture.tap();
  await expect(picture).toHaveCSS('touch-action', 'none');
  const wheel = (canvas: Element) => canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: 50, cancelable: true }));
  expect(await picture.evaluate(wheel), 'left to the page').toBe(false);
});

test('on a phone held sideways, the picture leaves room to scroll the page', async ({ page }) => {
  await page.setViewportSize({ width: 660, height: 300 });
  await withoutWebGl(page);
  await page.goto('/boards/adder');
  expect((await page.getByRole('application').boundingBox()).height).toBeLessThan(200);
});

test('leaving a board ends its worker and its WebGL context', async ({ page }) => {
  await page.goto('/boards/adder');
  const context = await page
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2'));
  expect(page.workers()).toHaveLength(1);
  await page.getByRole('banner').getByRole('link', { name: 'Boards' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await context.evaluate((gl) => gl.isContextLost())).toBe(true);
});
