import { readFileSync } from 'node:fs';
import { expect, expectAccessible, signInAs, test } from './portal';

const SHEET =
  'ID;Title;Status;Priority;Created\n1;Imported relay;Parked;High;01/02/2024\n2;Imported wire;Done;Low;03/04/2024\n';

test('staff preview a sheet, settle its dates and words, import it once and export it', async ({ page, portal }) => {
  await signInAs(page, portal, 'staff');
  await page.goto('/tickets/import', { waitUntil: 'networkidle' });
  const choose = () =>
    page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'bugs.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) });
  await choose();
  await expect(page.getByText('could begin with the day or the month')).toBeVisible();
  await page.getByLabel('Dates such as').selectOption('day-first');
  await expect(page.getByText('Feb 1, 2024')).toBeVisible();
  await page.getByLabel('What Status “Parked” means').selectOption('confirmed');
  await expect(page.getByText('These words are not known')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 2 tickets' }).click();
  await expect(page.getByText('2 tickets were imported.')).toBeVisible();

  await choose();
  await page.getByLabel('Dates such as').selectOption('day-first');
  await expect(page.getByText('No new tickets, and 2 that are here already')).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Imported relay,bug,confirmed,4');
});
