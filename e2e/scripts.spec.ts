import { BoardBuilder } from '@/circuit/examples/board-builder';
import { button, displayValues, openBoard, saveForm, withoutWebGl } from './boards-page';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

const TYPE = 'Walk.Chip';

/** A switch, the mod's part, and a display. */
function boardWithChip() {
  const builder = new BoardBuilder(4, 4);
  const chip = builder.add(TYPE, 1, 1, { inputs: 1, outputs: 1 });
  builder.wire(builder.add('Switch', 0, 0).output, chip.input());
  builder.wire(chip.output, builder.add('StandingDisplay', 2, 2).input());
  return Buffer.from(builder.toBytes());
}

test('a script is tried in the editor, bound to a board, and run and read by a visitor', async ({ page, portal }) => {
  const editor = page.getByRole('textbox', { name: 'Script' });
  await withoutWebGl(page);
  await page.goto('/scripts');
  await expect(page.getByText('2 of 2 pass')).toBeVisible();
  await button(page, 'clock').click();
  await expect(page.getByRole('list', { name: 'Outputs' }).locator('data')).toHaveText('1');
  await editor.fill('input a\noutput b\nassign b = a + a');
  await expect(page.getByText('Line 3, column 12: This value needs 2 bits')).toBeVisible();
  await expectAccessible(page);

  await signInAs(page, portal, 'tester');
  const uploaded = await page.request.post('/api/v1/boards', {
    multipart: saveForm(boardWithChip()),
    headers: { Origin: portal.url },
  });
  const { id } = await uploaded.json();
  const published = await page.request.put(`/api/v1/scripts/${TYPE}`, {
    data: { source: 'any\nout = in\nend' },
    headers: await bearer(portal, 'staff'),
  });
  expect(await published.json()).toMatchObject({ typeId: TYPE, origin: 'published' });
  await page.goto(`/boards/${id}`);
  await page.getByRole('link', { name: 'Edit the script' }).click();
  await editor.fill('input a\noutput b\nwhen *\n  b = !a\n  while a\n  end\nend');
  await button(page, 'Bind to the board').click();
  await expect(page.getByText('The board now runs this script.')).toBeVisible();

  await page.context().clearCookies();
  await openBoard(page, `/boards/${id}/embed`);
  await expect(displayValues(page)).toHaveText(['1']);
  await page.getByRole('switch').click();
  await expect(page.getByText('Line 5, column 3: This loop did not end')).toBeVisible();
  await page.goto(`/boards/${id}`);
  await page.getByRole('link', { name: 'Read the script' }).click();
  await expect(editor).toContainText('while a');
  await expect(button(page, 'Bind to the board')).toBeHidden();
});
