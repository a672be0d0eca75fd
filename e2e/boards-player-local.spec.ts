import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { allocateComponents } from '@/circuit/save/save';
import { writeSave } from '@/circuit/save/write-save';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { alertOf, button, chooseLocal, displayValues, openLocal, showList } from './boards-page';
import { findColor, near, readPicture } from './boards-player-pixels';
import { expect, expectAccessible, test } from './portal';

test.use({ viewport: { width: 480, height: 560 } });

const LAMP_COLOR = 0xff00ff;

/** A world with a lit lamp, and its own title, palette, floor and speed. */
function worldFiles(): Record<string, Uint8Array> {
  const board = new BoardBuilder(6, 6);
  board.wire(board.add('Switch', 1, 1, { on: true }).output, board.add('StandingDisplay', 3, 4).input());
  return {
    'data.logicworld': board.toBytes(),
    'meta.succ': strToU8('Title: Secret lamp'),
    'ExtraData/MHG.SimulationSpeed.succ': strToU8('Data: 7'),
    'ExtraData/MHG.WorldTypeData.succ': strToU8(
      'Data:\n  ColorA: 000000\n  ColorB: 00C800\n  BigCellSizeX: 2\n  BigCellSizeZ: 2',
    ),
    'ExtraData/MHG.DisplayConfigurations/1_pegs/Configuration0.succ': strToU8('Data:\n  - 202020\n  - FF00FF'),
  };
}

async function writeWorld(folder: string) {
  for (const [path, bytes] of Object.entries(worldFiles())) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
  return folder;
}

/** A drop as the operating system makes it, which alone can carry a folder. */
async function drop(page: Page, path: string) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    await browser.send('Input.dispatchDragEvent', { type, x: 240, y: 400, data });
  }
}

async function expectWorld(page: Page) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Secret lamp');
  await expect(page.getByRole('spinbutton')).toHaveValue('7');
  expect((await findColor(page, near(LAMP_COLOR, 24))).pixels).toBeGreaterThan(100);
  expect((await findColor(page, near(0x00c800, 2))).pixels).toBeGreaterThan(1000);
}

test('a netlist, a dropped folder and a zip run with no account, and nothing leaves the browser', async ({
  page,
  context,
}, testInfo) => {
  await page.goto('/boards/local', { waitUntil: 'networkidle' });
  await expectAccessible(page);
  const requests: string[] = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  page.on('websocket', (socket) => requests.push(socket.url()));

  await chooseLocal(page, strToU8('INPUT(a)\nOUTPUT(y)\ny = NOT(a)\n'));
  await showList(page);
  await expect(displayValues(page)).toHaveText(['1']);
  await page.getByRole('switch').click();
  await expect(displayValues(page)).toHaveText(['0']);

  await page.evaluate(() => scrollTo(0, 0));
  await drop(page, await writeWorld(testInfo.outputPath('world')));
  await expectWorld(page);

  await chooseLocal(page, strToU8('Not a board'));
  await expect(alertOf(page)).toContainText('cannot be opened');
  await chooseLocal(page, zipSync({ saves: worldFiles() }));
  await expectWorld(page);

  expect(requests.length).toBeGreaterThan(0);
  expect(
    requests.filter((request) => !/^GET http:\/\/127\.0\.0\.1:\d+\/(_next\/static\/[^?]+|icon\.svg.*)$/.test(request)),
  ).toEqual([]);
});

test("a chosen folder's floor reaches the horizon, and fades to its average colour", async ({ page }, testInfo) => {
  await openLocal(page, await writeWorld(testInfo.outputPath('world')), 'Choose a folder');
  await expectWorld(page);
  await page.getByRole('application').focus();
  for (let step = 0; step < 6; step++) await page.keyboard.press('Shift+ArrowDown');
  // Left of the camera's buttons.
  const rows = (await readPicture(page)).map((row) => row.slice(0, 150));
  const horizon = rows.findIndex((row) => row.some(([red]) => red === 0));
  expect(horizon).toBeGreaterThan(0);
  for (const row of rows.slice(horizon, horizon + 8))
    expect(row.every((pixel) => near(0x006400, 2)(...pixel))).toBe(true);
});

test('a world with nothing in it shows its floor', async ({ page }) => {
  const save = new BoardBuilder(1, 1).toSave();
  const empty = writeSave({ ...save, components: allocateComponents(0, new Uint8Array()) });
  await openLocal(page, zipSync({ ...worldFiles(), 'data.logicworld': empty }));
  expect((await findColor(page, near(0x00c800, 2))).pixels).toBeGreaterThan(1000);
});

test('every real board opens and is drawn', async ({ page }) => {
  test.skip(!hasCorpus, 'needs BACKPLANE_CORPUS');
  const entries = await readdir(corpusPath('boards'), { withFileTypes: true });
  const boards = entries.filter((entry) =>
    entry.isFile() ? /world$/.test(entry.name) : entry.name !== 'world-side-files',
  );
  expect(boards.length).toBeGreaterThan(7);
  for (const entry of boards) {
    await openLocal(page, corpusPath('boards', entry.name), entry.isFile() ? 'Choose a file' : 'Choose a folder');
    await expect(button(page, 'Fit the board')).toBeVisible();
    const isLit = (...channels: number[]) => Math.max(...channels) - Math.min(...channels) > 60;
    expect((await findColor(page, isLit)).pixels, entry.name).toBeGreaterThan(20);
  }
});
