import { readFile } from 'node:fs/promises';
import { multiplierNetlist } from '@/circuit/netlist/netlist.fixture';
import { button, openBoard, saveForm, withoutWebGl } from './boards-page';
import { expect, expectAccessible, signInAs, test } from './portal';

test.use({ viewport: { width: 900, height: 760 } });

const NAME = 'Sums 50% / more';

test('an owner types a set, finds its fault and earns the mark, and a visitor tries another', async ({
  page,
  portal,
  baseURL,
}) => {
  const cell = (name: string) => page.getByRole('textbox', { name, exact: true });
  const tally = page.getByRole('tabpanel').getByRole('status');
  await withoutWebGl(page);
  await signInAs(page, portal, 'tester');
  const multipart = {
    ...saveForm(Buffer.from(multiplierNetlist(3)), 'times.bench'),
    title: 'Proven times',
    visibility: 'public',
  };
  const { id } = await (await page.request.post('/api/v1/boards', { multipart, headers: { origin: baseURL } })).json();
  await openBoard(page, `/boards/${id}?workbench=tests`);

  await button(page, 'Type a data set').click();
  await cell('a, line 2').click();
  for (const text of ['2', '3']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await cell('b, line 2').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '0b11\t6\r\n7\t99\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await button(page, 'Run all').click();
  await expect(page.getByRole('tabpanel').getByRole('alert')).toContainText('Line 3, column "p": "99" does not fit');
  await cell('p, line 3').fill('20');
  await button(page, 'Run all').click();
  await expect(tally).toHaveText('1 passed1 failed');
  await expect(page.getByText('got 21')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Line 3 failed. Open it on the waveform').click();
  await expect(page.getByRole('list', { name: 'Probes' }).getByRole('listitem')).toHaveText(['a3', 'b7', 'p21']);
  await page.getByRole('tab', { name: 'Tests' }).click();
  await cell('p, line 3').fill('21');
  await cell('Name of the data set').fill(NAME);
  await button(page, 'Save to the board').click();
  await expect(tally).toContainText('2 passed, 0 failed', { timeout: 30_000 });

  await page.context().clearCookies();
  await page.goto('/boards?tested=true');
  await expect(page.getByRole('link', { name: /Proven times/ })).toContainText('Tests pass');
  await openBoard(page, `/boards/${id}?workbench=tests`);
  await expect(cell('p, line 3')).toHaveValue('21');
  await button(page, 'Truth table').click();
  await button(page, 'Make the table').click();
  await expect(tally).toContainText('64 rows');
  await page.getByRole('region', { name: 'Truth table' }).evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.getByRole('tabpanel').getByRole('row').last()).toHaveText('7749');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export as CSV').click();
  const exported = await readFile(await (await downloading).path(), 'utf8');
  await button(page, 'Data sets').click();
  const buffer = Buffer.from(exported.replace('7,7,49', '7,7,48').replaceAll(',', ';'), 'utf16le');
  await page
    .getByRole('tabpanel')
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer });
  await expect(cell('Name of the data set')).toHaveValue('mine');
  await expect(button(page, 'Save to the board')).toHaveCount(0);
  await page.reload();
  await button(page, 'Run all').click();
  await expect(tally).toHaveText('63 passed1 failed');
  await expect(page.getByText('got 49')).toBeVisible();
});
