import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { COUNTER_TICKS_PER_COUNT } from '@/circuit/examples/counter';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import {
  button,
  displayValues,
  openBoard,
  openLocal,
  pause,
  readTick,
  setSpeed,
  showList,
  tickReading,
  uploadThroughPage,
  withoutWebGl,
} from './boards-page';
import { BLUE, findColor, GREEN, RED } from './boards-player-pixels';
import { expect, expectAccessible, signInAs, test } from './portal';

// WebGL runs in software here, so a small picture keeps the frames coming.
test.use({ viewport: { width: 480, height: 520 } });

/** Steps a paused board `count` times by `ticks`, and gives the values in one of its lists after each time. */
async function readWhileStepping(page: Page, list: string, count: number, ticks: number) {
  return page.getByRole('list', { name: list }).evaluate(
    async (rows, { count, ticks, step, reading }) => {
      const tickShown = () => Number(reading.textContent.replaceAll(',', ''));
      const seen: string[] = [];
      while (seen.length < count) {
        const wanted = tickShown() + ticks;
        for (let tick = 0; tick < ticks; tick++) (step as HTMLElement).click();
        while (tickShown() < wanted) await new Promise(requestAnimationFrame);
        seen.push([...rows.querySelectorAll('data')].map((value) => value.textContent).join(''));
      }
      return seen;
    },
    {
      count,
      ticks,
      step: await button(page, 'Step one tick').elementHandle(),
      reading: await tickReading(page).elementHandle(),
    },
  );
}

async function rewind(page: Page) {
  await pause(page);
  await button(page, 'Reset').click();
  await expect(tickReading(page)).toHaveText('0');
}

function expectCounting(values: number[], count: number) {
  expect(values).toEqual(Array.from({ length: count + 1 }, (_, index) => (values[0] + index) % count));
}

test("a real player's 5-bit counter is uploaded, and counts through all 32 values", async ({ page, portal }) => {
  test.skip(!hasCorpus, 'needs BACKPLANE_CORPUS');
  await withoutWebGl(page);
  await signInAs(page, portal, 'tester');
  await page.goto('/boards', { waitUntil: 'networkidle' });
  await uploadThroughPage(page, await readFile(corpusPath('boards', 'counter.partialworld')));
  await rewind(page);
  // It has no display. Its five sockets are in a row, low bit first, and it counts every 14 ticks.
  // A Delayer holds the upper four back by 2 ticks, so they are read midway between two counts.
  await readWhileStepping(page, 'Sockets', 1, 7);
  const seen = await readWhileStepping(page, 'Sockets', 33, 14);
  expectCounting(
    seen.map((bits) => Number.parseInt([...bits].reverse().join(''), 2)),
    32,
  );
});

test('the counter example counts from 00 to 99, and loads no audio', async ({ page }) => {
  const audioLoads: string[] = [];
  page.on('request', (request) => request.url().includes('/generated/') && audioLoads.push(request.url()));
  page.on('console', (message) => message.text().includes('Tone.js') && audioLoads.push(message.text()));
  await withoutWebGl(page);
  await openBoard(page, '/boards/counter');
  await rewind(page);
  // The list is in reading order, with the tens in capitals here.
  const segments = [...'AaFBfbGgECecDd'];
  const numerals = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg'];
  const decode = (bits: string) => {
    const lit = segments
      .filter((_, index) => bits[index] === '1')
      .sort()
      .join('');
    return 10 * numerals.indexOf(lit.replace(/[a-g]/g, '').toLowerCase()) + numerals.indexOf(lit.replace(/[A-G]/g, ''));
  };
  expectCounting((await readWhileStepping(page, 'Displays', 101, COUNTER_TICKS_PER_COUNT)).map(decode), 100);
  expect(audioLoads).toEqual([]);
});

test('pause holds at unlimited speed; step and reset move the tick', async ({ page }) => {
  await openBoard(page, '/boards/counter');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expect.poll(() => readTick(page)).toBeGreaterThan(100_000);
  await pause(page);
  const tick = await readTick(page);
  await expectAccessible(page);
  await button(page, 'Step one tick').click();
  await expect.poll(() => readTick(page)).toBe(tick + 1);
  await button(page, 'Reset').click();
  await expect(tickReading(page)).toHaveText('0');
});

test("the speed follows its field's own arrows", async ({ page }) => {
  await withoutWebGl(page);
  await openBoard(page, '/boards/adder');
  const field = page.getByRole('spinbutton');
  const { width, height } = await field.boundingBox();
  await field.click({ position: { x: width - 18, y: height / 2 - 4 } });
  await expect(field).not.toHaveValue('20');
  await expect(page.getByRole('slider')).toHaveAttribute(
    'aria-valuetext',
    `${await field.inputValue()} ticks a second`,
  );
});

test('the board keeps its rate while the page gets no frames, as in a hidden tab', async ({ page }) => {
  await withoutWebGl(page);
  await openBoard(page, '/boards/adder');
  await setSpeed(page, 1000);
  const before = await readTick(page);
  await page.evaluate(async () => {
    const [request, waiting] = [requestAnimationFrame, []];
    globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
    await new Promise((resolve) => setTimeout(resolve, 2000));
    document.querySelector<HTMLElement>('[aria-label=Pause]').click();
    globalThis.requestAnimationFrame = request;
    for (const callback of waiting) request(callback);
  });
  await expect(button(page, 'Play')).toBeVisible();
  expect((await readTick(page)) - before).toBeGreaterThan(1000);
});

test('Keys follow the keyboard, can take a camera key, and keep it after a reload', async ({ page }) => {
  const board = new BoardBuilder(9, 6);
  [7, 8, 7].forEach((boundInput, index) => {
    const key = board.add('Key', 1 + 3 * index, 1, { boundInput, color: index === 0 ? 0x0000ff : 0x555555 });
    board.wire(key.output, board.add('StandingDisplay', 1 + 3 * index, 4).input());
  });
  const expectWhileHeld = async (key: string, values: string) => {
    await page.keyboard.down(key);
    await expect(displayValues(page)).toHaveText([...values]);
    await page.keyboard.up(key);
    await expect(displayValues(page)).toHaveText([...'000']);
  };
  await openLocal(page, board.toBytes());
  await showList(page);
  await expectWhileHeld('1', '101');
  await page.getByRole('spinbutton').press('2');
  await expect(page.getByRole('spinbutton')).toHaveValue(/2/);

  await button(page, 'Settings').click();
  await page.getByRole('button', { name: 'Change the key for Key 2, now 2' }).click();
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('button', { name: 'Change the key for Key 2, now Left' })).toBeVisible();
  await expectAccessible(page);

  await openLocal(page, board.toBytes());
  await page.getByRole('application').focus();
  const { x } = await findColor(page, BLUE);
  await expectWhileHeld('ArrowLeft', '010');
  expect((await findColor(page, BLUE)).x).toBeCloseTo(x, 0);
  await page.keyboard.press('Control+ArrowLeft');
  expect((await findColor(page, BLUE)).x).toBeGreaterThan(x + 20);

  for (const hideRelease of [
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.keyboard.press('Meta'),
  ]) {
    await page.keyboard.down('1');
    await expect(displayValues(page)).toHaveText([...'101']);
    await hideRelease();
    await expect(displayValues(page)).toHaveText([...'000']);
  }
});

test('flashing is reduced when the system says so, unless the visitor chooses otherwise', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await withoutWebGl(page);
  await openBoard(page, '/boards/counter');
  await setSpeed(page, 1000);
  const changesASecond = () =>
    page.getByRole('list', { name: 'Displays' }).evaluate(async (rows) => {
      const startMs = performance.now();
      let changes = 0;
      new MutationObserver(() => changes++).observe(rows, { subtree: true, characterData: true, childList: true });
      await new Promise((resolve) => setTimeout(resolve, 1500));
      return (1000 * changes) / (performance.now() - startMs);
    });
  expect(await changesASecond()).toBeLessThanOrEqual(3);
  await button(page, 'Settings').click();
  await page.getByLabel('Flashing').selectOption('Full');
  await expect.poll(changesASecond).toBeGreaterThan(3);
});

test('controls work in the picture and from the keyboard, on a board that is not mirrored', async ({ page }) => {
  const board = new BoardBuilder(9, 6);
  board.label('lamp', 0, 0, 2);
  board.wire(
    board.add('Switch', 1, 1, { color: 0x0000ff, facing: 'south' }).output,
    board.add('StandingDisplay', 1, 4).input(),
  );
  board.wire(
    board.add('Button', 7, 1, { color: 0x00ff00, facing: 'south' }).output,
    board.add('StandingDisplay', 7, 4).input(),
  );
  board.add('SomeMod.Ram', 4, 4, { inputs: 1, outputs: 1 });
  await openLocal(page, board.toBytes());
  await showList(page);
  await expect(page.getByText('SomeMod.Ram × 1')).toBeVisible();
  const displays = displayValues(page);
  const [lever, cap] = [await findColor(page, BLUE), await findColor(page, GREEN)];
  expect(lever.x).toBeLessThan(cap.x);
  expect((await findColor(page, RED)).pixels).toBe(0);

  await page.locator('canvas').click({ position: { x: lever.x, y: lever.y } });
  await expect(displays).toHaveText(['1', '0']);
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await findColor(page, RED)).pixels).toBeGreaterThan(100);
  expect((await findColor(page, RED)).y).toBeLessThan(lever.y);
  await expect.poll(async () => Math.abs((await findColor(page, BLUE)).y - lever.y)).toBeGreaterThan(3);

  await pause(page);
  await page.locator('canvas').click({ position: { x: cap.x, y: cap.y } });
  for (const shown of ['1', '0']) {
    await button(page, 'Step one tick').click();
    await expect(displays).toHaveText(['1', shown]);
  }

  await button(page, 'Play').click();
  await page.getByRole('switch', { name: 'lamp' }).press('Space');
  await page.keyboard.press('Tab');
  await page.keyboard.down('Space');
  await expect(displays).toHaveText(['0', '1']);
  await page.keyboard.up('Space');
  await expect(displays).toHaveText(['0', '0']);
});
