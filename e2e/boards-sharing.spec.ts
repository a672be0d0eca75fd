import { open, readFile } from 'node:fs/promises';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { chooseFile, exampleSave, saveForm, uploadThroughPage } from './boards-page';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

test('a visitor sees the examples with their pictures, and is asked to sign in to share', async ({ page }) => {
  await page.goto('/boards');
  await expect(page.getByRole('link', { name: 'Sign in to share a board' })).toBeVisible();
  const picture = page.getByRole('link', { name: /Music box/ }).locator('img');
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(page);
  expect((await page.goto('/boards/aaaaaaaaaaaaaaaa'))?.status()).toBe(404);
});

test('bad files are refused with their cause; a good one is shared, renamed, downloaded and deleted', async ({
  page,
  portal,
  request,
}, testInfo) => {
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  const save = exampleSave('adder');
  const refusal = page.getByRole('main').getByRole('alert');
  await chooseFile(page, save.subarray(0, 900));
  await expect(refusal).toContainText('cut short');

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Title: the side file, not the save'], 'meta.jecs'));
    return dropped;
  });
  await page.getByRole('region', { name: 'Share a board' }).dispatchEvent('drop', { dataTransfer });
  await expect(refusal).toContainText(/meta\.jecs was not uploaded.*not a Logic World/);

  const huge = await open(testInfo.outputPath('huge.logicworld'), 'w');
  await huge.truncate(SAVE_LIMITS.bytes + 1);
  await huge.close();
  await page.getByLabel('Choose a file').setInputFiles(testInfo.outputPath('huge.logicworld'));
  await expect(refusal).toContainText('it is 257 MB, and the limit is 256 MB');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('No boards yet')).toBeVisible();

  const link = await uploadThroughPage(page, save, "<b>Zoë's adder.partialworld");
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("<b>Zoë's adder");
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("_b_Zoë's adder.partialworld");
  expect(await readFile(await download.path())).toEqual(save);

  await page.getByLabel('Title', { exact: true }).fill('Four bits');
  await page.getByRole('button', { name: 'Rename' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Four bits');
  await page.goto('/boards');
  await page.getByRole('link', { name: 'Four bits' }).click();
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete board' }).click();
  await expect(page.getByText('No boards yet')).toBeVisible();
  expect((await request.get(link)).status()).toBe(404);
});

test('the API checks the caller and the file', async ({ portal, request }) => {
  const [owner, other, staff] = [
    await bearer(portal, 'tester'),
    await bearer(portal, 'tester'),
    await bearer(portal, 'staff'),
  ];
  const save = exampleSave('counter');
  const post = (headers, body) => request.post('/api/v1/boards', { headers, ...body });
  expect((await post({}, { multipart: saveForm(save) })).status()).toBe(401);
  for (const [body, cause] of [
    [{ multipart: saveForm(save.subarray(0, -1)) }, 'cut short'],
    [{ multipart: { title: 'no file' } }, 'file: is required'],
    [{ multipart: { file: 'only text' } }, 'file: must be a file'],
    [{ data: save }, 'multipart'],
  ] as const) {
    expect(await (await post(owner, body)).json()).toMatchObject({
      status: 422,
      detail: expect.stringContaining(cause),
    });
  }
  expect(await (await request.get('/api/v1/boards', { headers: owner })).json()).toEqual({ items: [] });

  for (const keeper of [owner, staff]) {
    const created = await post(owner, { multipart: saveForm(save) });
    expect(created.status()).toBe(201);
    const path = `/api/v1/boards/${(await created.json()).id}`;
    expect((await request.delete(path)).status()).toBe(401);
    expect((await request.delete(path, { headers: other })).status()).toBe(403);
    expect(await (await request.get(`${path}/file`)).body()).toEqual(save);
    expect((await request.delete(path, { headers: keeper })).status()).toBe(204);
    expect((await request.get(`${path}/file`)).status()).toBe(404);
  }
});
