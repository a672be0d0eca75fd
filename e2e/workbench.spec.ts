import { readFile } from 'node:fs/promises';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { readVcd } from '@/circuit/probes/read-vcd.fixture';
import { button, openBoard, openLocal, pause, readTick, tickReading, withoutWebGl } from './boards-page';
import { BLUE, findColor, near } from './boards-player-pixels';
import { expect, expectAccessible, test } from './portal';

test.use({ viewport: { width: 800, height: 720 } });

test('a builder sets a bus, runs until a lamp changes, reads the waveform and exports it', async ({ page }) => {
  const tab = (name: string) => page.getByRole('tab', { name });
  const probes = page.getByRole('list', { name: 'Probes' }).getByRole('listitem');
  const until = page.getByRole('combobox', { name: 'Run until' });
  const cursor = page.getByRole('slider', { name: 'Waveform cursor' });
  await withoutWebGl(page);
  await openBoard(page, '/boards/adder');
  await pause(page);
  await button(page, 'Reset').click();
  await button(page, 'Workbench').click();
  await button(page, 'Probe the labelled signals').click();
  await expect(probes).toHaveCount(7);

  await until.fill('tick = 5');
  await until.press('Enter');
  await expect(tickReading(page)).toHaveText('5');
  await tab('Signals').click();
  const a = page.getByRole('textbox', { name: 'A', exact: true });
  await a.fill('16');
  await a.press('Enter');
  await expect(page.getByText('A takes a whole number from 0 to 15.')).toBeVisible();
  await a.fill('0xc');
  await a.press('Enter');
  await expect(a).toHaveValue('12');
  await expectAccessible(page);

  await tab('Waveform').click();
  for (const name of ['16', '8', '4', '2', '1']) await page.getByRole('checkbox', { name, exact: true }).check();
  await button(page, 'Group into a bus').click();
  await page.getByLabel('Name of the probe').fill('sum');
  await page.keyboard.press('Enter');
  await page.getByRole('combobox', { name: 'Show numbers in' }).selectOption('Hex');
  await button(page, 'Done').click();

  await until.fill('su = 18');
  await until.press('Enter');
  await expect(page.getByText('No probe or signal is named su. Did you mean sum?')).toBeVisible();
  await until.fill('sum = 18');
  await until.press('Enter');
  await expect(probes.filter({ hasText: 'sum' })).toHaveText('sum0x12');
  const reached = await readTick(page);

  await cursor.press('Home');
  await cursor.click({ position: { x: 2, y: 40 } });
  await expect(tickReading(page)).toHaveText('0');
  await cursor.press('PageDown');
  await expect(cursor).toHaveAttribute('aria-valuetext', /^Tick 2: sum is 0x0B/);
  await cursor.press('PageDown');
  await expect(cursor).toHaveAttribute('aria-valuetext', /^Tick 6: .*A is 12/);
  await expectAccessible(page);

  await button(page, 'Export VCD').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export all ticks as VCD').click(),
  ]);
  const { variables } = await readVcd(await readFile(await download.path(), 'utf8'));
  expect(Object.fromEntries(variables.map(({ name, at }) => [name, [at(5), at(reached)]]))).toEqual({
    'A[3:0]': [5n, 12n],
    'B[3:0]': [6n, 6n],
    'sum[4:0]': [11n, 18n],
  });

  await page.reload();
  await expect(probes.filter({ hasText: 'sum' })).toHaveText('sum0x0B');
});

test('a wire is probed from its card and by its key, and an embed has no workbench', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 560 });
  const board = new BoardBuilder(8, 8);
  const lever = board.add('Switch', 6, 1, { color: 0x0000ff, on: true });
  board.wire(lever.output, board.add('AndGate', 6, 7).input());
  await openLocal(page, board.toBytes());
  await pause(page);
  await button(page, 'Workbench').click();
  await expect(page.getByText('No probes yet')).toBeVisible();
  const probes = page.getByRole('list', { name: 'Probes' }).getByRole('listitem');
  const card = page.getByRole('region', { name: 'What is pointed at' });
  await page.locator('canvas').hover({ position: await findColor(page, BLUE) });
  await expect(card).toContainText('Switch');
  await page.keyboard.press('p');
  await expect(probes).toHaveText([/^Switch \d+ Output1$/]);
  await page.getByRole('application').press('Escape');
  await page.locator('canvas').click({ position: await findColor(page, near(0xf02218, 16)) });
  await card.getByRole('button', { name: 'Probe AND Gate · Input 1' }).click();
  await expect(probes).toHaveCount(2);

  await withoutWebGl(page);
  await openBoard(page, '/boards/adder/embed?workbench=waveform');
  await expect(page.getByRole('tab')).toHaveCount(0);
  await expect(button(page, 'Workbench')).toHaveCount(0);
});
