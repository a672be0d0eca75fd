import { BoardBuilder } from '@/circuit/examples/board-builder';
import { button, chooseLocal, openLocal, tickReading, withoutWebGl } from './boards-page';
import { expect, expectAccessible, test } from './portal';

/** A Switch (address 2) and a Key (3) into an AND Gate (4), then an Inverter (5) and a display (6). */
function smallBoard() {
  const builder = new BoardBuilder(12, 4);
  const names = ['Switch', 'Key', 'AndGate', 'Inverter', 'StandingDisplay'];
  const [lever, key, gate, inverter, display] = names.map((name, x) => builder.add(name, 2 * x, 0));
  builder.wire(lever.output, gate.input(0));
  builder.wire(key.output, gate.input(1));
  builder.wire(gate.output, inverter.input(0));
  builder.wire(inverter.output, display.input(0));
  return builder.toBytes();
}

async function type(page, line) {
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type(`${line}\n`);
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a board is worked from the console, read in the schematic, and set up in profiles', async ({ page, context }) => {
  await withoutWebGl(page);
  await page.goto('/boards/local');
  await page.evaluate(() => localStorage.setItem('backplane.player.v1.preferences', '{"scheme":"redGreen"}'));
  await chooseLocal(page, smallBoard());
  await expect(button(page, 'Pause')).toBeEnabled();

  await type(page, 'go to tick 40');
  await expect(tickReading(page)).toHaveText('40');
  await type(page, 'back 15');
  await expect(tickReading(page)).toHaveText('25');
  await type(page, 'step');
  await page.keyboard.press('Period');
  await expect(tickReading(page)).toHaveText('27');

  // This opens the workbench, and scrolls the page to it.
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('until tic');
  await expect(page.getByRole('option', { name: 'tick …' })).toBeVisible();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('= 29\n');
  await expect(page.getByText('It holds at tick 29.')).toBeVisible();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await type(page, 'schematic');
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await page.getByRole('combobox', { name: 'Find a part' }).fill('@4');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Switch @2o0: off')).toBeAttached();
  await type(page, 'set @2 on');
  await type(page, 'step');
  await expect(button(page, 'Switch @2o0: on')).toBeAttached();

  // A drag that starts on a part moves the drawing, and does not choose the part.
  const inverter = button(page, 'Inverter @5');
  await inverter.hover();
  const { x, y, width, height } = await inverter.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 - 50, y + height / 2);
  await page.mouse.up();
  await expect.poll(async () => Math.round(x - (await inverter.boundingBox()).x)).toBeGreaterThan(45);
  await expect(page).toHaveURL(/part=4/);
  await inverter.click();
  await expect(page).toHaveURL(/part=5/);
  await button(page, 'Back to the part before').click();
  await expect(page).toHaveURL(/part=4/);
  await page.getByRole('application', { name: /The schematic/ }).focus();
  for (const key of ['ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(button(page, 'AND Gate @4o0: off')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Probe').click();
  await expect(button(page, 'Show the waveform')).toBeVisible();

  // The board's Key has 1, and keeps it.
  await type(page, 'profile copy Stage');
  await type(page, 'colours mono');
  await type(page, 'bind step 1');
  await page.keyboard.press('Digit1');
  await page.keyboard.press('Shift+Digit1');
  await expect(tickReading(page)).toHaveText('31');

  await button(page, 'Settings').click();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export this profile').click()]);

  const other = await context.newPage();
  await withoutWebGl(other);
  await openLocal(other, smallBoard());
  await button(other, 'Settings').click();
  const colours = (tab) => tab.getByRole('combobox', { name: 'Wire colours' });
  await other.getByRole('combobox', { name: 'Profile' }).selectOption('Default');
  await expect(colours(other)).toHaveValue('redGreen');
  await colours(other).selectOption('blueYellow');
  const [chooser] = await Promise.all([other.waitForEvent('filechooser'), button(other, 'Import a profile').click()]);
  await chooser.setFiles(await download.path());
  await expect(colours(other)).toHaveValue('monochrome');
  const profiles = page.getByRole('combobox', { name: 'Profile' });
  await expect(profiles.locator('option')).toHaveText(['Default', 'Stage', 'Stage 2']);
  await expect(colours(page)).toHaveValue('monochrome');
});
