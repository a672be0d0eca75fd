import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { COUNTER_TICKS_PER_COUNT } from '@/circuit/examples/counter';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { button, openBoard, pause, readTick, saveForm, setSpeed, tickReading, uploadThroughPage } from './boards-page';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

// WebGL runs in software here, so a small picture keeps the frames coming.
test.use({ viewport: { width: 480, height: 520 } });

const alertOf = (page: Page) => page.getByRole('main').getByRole('alert');

/**
 * Watches a list of the running page until it has shown every number below `count`. A slow machine misses frames, even
 * with the picture shrunk, so the order is checked through the tick that the page showed with each number.
 */
async function expectCounting(
  page: Page,
  list: string,
  decode: (bits: string) => number,
  { count, period, settleTicks = 0 },
) {
  await page.locator('canvas').evaluate(({ style }) => {
    style.cssText = 'width: 48px; height: 48px';
  });
  const readings = await page.getByRole('list', { name: list }).evaluateHandle(
    (rows, tick) => {
      const seen: [number, string][] = [];
      new MutationObserver(() => {
        const bits = [...rows.querySelectorAll('data')].map((value) => value.textContent).join('');
        seen.push([Number(tick?.textContent.replaceAll(',', '')), bits]);
      }).observe(rows, { subtree: true, characterData: true, childList: true });
      return seen;
    },
    await tickReading(page).elementHandle(),
  );
  const countedInOrder = async () => {
    const seen = (await readings.jsonValue()).map(([tick, bits]) => ({ tick, value: decode(bits) }));
    for (let offset = 0; offset < count * period; offset++) {
      const isRight = ({ tick, value }) => value === Math.floor((tick + offset) / period) % count;
      if (!seen.every((each) => isRight(each) || (each.tick + offset) % period < settleTicks)) continue;
      return new Set(seen.filter(isRight).map(({ value }) => value)).size;
    }
    return `out of order: ${JSON.stringify(seen)}`;
  };
  await expect.poll(countedInOrder, { timeout: 100_000, intervals: [250] }).toBe(count);
}

test("a real player's 5-bit counter is uploaded, and counts through all 32 values for a visitor", async ({
  page,
  portal,
}) => {
  test.skip(!hasCorpus, 'needs BACKPLANE_CORPUS');
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  const link = await uploadThroughPage(page, readFileSync(corpusPath('boards', 'counter.partialworld')));
  await page.context().clearCookies();
  await openBoard(page, link);
  await expect(page.getByRole('button', { name: 'Delete board' })).toBeHidden();
  await setSpeed(page, 120);
  // It has no display. Its five sockets are in a row, low bit first; a Delayer holds the upper four back 2 ticks.
  await expectCounting(page, 'Sockets', (bits) => Number.parseInt([...bits].reverse().join(''), 2), {
    count: 32,
    period: 14,
    settleTicks: 2,
  });
});

test('the counter example counts from 00 to 99, and loads no audio', async ({ page }) => {
  const audioLoads: string[] = [];
  page.on('request', (request) => request.url().includes('/generated/') && audioLoads.push(request.url()));
  page.on('console', (message) => message.text().includes('Tone.js') && audioLoads.push(message.text()));
  await openBoard(page, '/boards/counter');
  await setSpeed(page, 330);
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
  await expectCounting(page, 'Displays', decode, { count: 100, period: COUNTER_TICKS_PER_COUNT });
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

/** Where the pixels of one pure colour are in the picture: how many, and their middle. */
async function findColor(page: Page, channel: 'red' | 'green' | 'blue') {
  const png = [...(await page.locator('canvas').screenshot())];
  const found = await page.evaluate(
    async ([bytes, strong]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      const sum = { pixels: 0, x: 0, y: 0 };
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (![0, 1, 2].every((each) => (each === strong ? data[4 * pixel + each] > 130 : data[4 * pixel + each] < 70)))
          continue;
        sum.pixels++;
        sum.x += pixel % image.width;
        sum.y += Math.floor(pixel / image.width);
      }
      return sum;
    },
    [png, ['red', 'green', 'blue'].indexOf(channel)] as const,
  );
  return { pixels: found.pixels, x: found.x / found.pixels, y: found.y / found.pixels };
}

test('controls work in the picture and from the keyboard, on a board that is not mirrored', async ({
  page,
  portal,
  request,
}) => {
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
  const created = await request.post('/api/v1/boards', {
    headers: await bearer(portal, 'tester'),
    multipart: saveForm(Buffer.from(board.toBytes())),
  });
  await openBoard(page, (await created.json()).url);
  await expect(page.getByText('SomeMod.Ram × 1')).toBeVisible();
  const displays = page.getByRole('list', { name: 'Displays' }).locator('data');
  const [lever, cap] = [await findColor(page, 'blue'), await findColor(page, 'green')];
  expect(lever.x).toBeLessThan(cap.x);
  expect((await findColor(page, 'red')).pixels).toBe(0);

  await page.locator('canvas').click({ position: { x: lever.x, y: lever.y } });
  await expect(displays).toHaveText(['1', '0']);
  await expect.poll(async () => (await findColor(page, 'red')).pixels).toBeGreaterThan(100);
  expect((await findColor(page, 'red')).y).toBeLessThan(lever.y);
  expect(Math.abs((await findColor(page, 'blue')).y - lever.y)).toBeGreaterThan(3);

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

test('a failed download and a bad file each end in a message', async ({ page }) => {
  await page.route('**/file', (route) => route.abort(), { times: 1 });
  await page.goto('/boards/adder');
  await expect(alertOf(page)).toContainText('could not be downloaded');
  await page.route('**/file', (route) => route.fulfill({ body: 'Logic World save' }), { times: 1 });
  await button(page, 'Try again').click();
  await expect(alertOf(page)).toContainText(/cannot be opened.*cut short/);
  await button(page, 'Try again').click();
  await expect(button(page, 'Pause')).toBeEnabled();
});

test('a lost picture comes back, and a dead worker ends in a message', async ({ page }) => {
  await openBoard(page, '/boards/adder');
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
  });
  await expect(alertOf(page)).toContainText('The picture was lost');
  await button(page, 'Try again').click();
  await expect.poll(async () => (await findColor(page, 'red')).pixels).toBeGreaterThan(10);

  await page.workers()[0].evaluate(() => {
    setTimeout(() => new ArrayBuffer(2 ** 52));
  });
  await expect(alertOf(page)).toContainText('The simulator stopped');
});

test('without WebGL the page says so, and the board still runs', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await openBoard(page, '/boards/adder');
  await expect(alertOf(page)).toContainText('cannot show 3D');
  await expect(page.getByRole('list', { name: 'Displays' }).locator('data')).toHaveText([...'01011']);
});
