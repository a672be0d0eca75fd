import { mkdir, open, readFile, writeFile } from 'node:fs/promises';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { chooseFile, exampleSave, saveForm, uploadThroughPage } from './boards-page';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

async function download(page, name) {
  const link = page.getByRole('link', { name, exact: true });
  const [file] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test('bad files are refused with their cause', async ({ page, portal }, testInfo) => {
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  const refusal = page.getByRole('main').getByRole('alert');
  await chooseFile(page, exampleSave('adder').subarray(0, 900));
  await expect(refusal).toContainText('cut short');

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(['Title: the side file, not the save'], 'meta.jecs'));
    return dropped;
  });
  await page.getByRole('form', { name: 'Share a board' }).dispatchEvent('drop', { dataTransfer });
  await expect(refusal).toContainText('not a Logic World');

  const huge = await open(testInfo.outputPath('huge.logicworld'), 'w');
  await huge.truncate(SAVE_LIMITS.bytes + 1);
  await huge.close();
  await page.getByLabel('Choose a file').setInputFiles(testInfo.outputPath('huge.logicworld'));
  await expect(refusal).toContainText('it is 257 MB, and the limit is 256 MB');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText('No boards yet')).toBeVisible();
});

test('a board is shared, edited, given a new version, downloaded and deleted', async ({ page, portal, request }) => {
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  const link = await uploadThroughPage(page, exampleSave('adder'), "<b>Zoë's adder.partialworld");
  await expect(page.getByRole('heading', { level: 1 })).toHaveText("<b>Zoë's adder");
  expect(await download(page, 'Download')).toEqual({
    name: "_b_Zoë's adder.partialworld",
    bytes: exampleSave('adder'),
  });

  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Title', { exact: true }).fill('Four bits');
  await page.getByLabel('Description').fill('It **adds**.');
  await page.getByLabel('Tags').fill('Maths, #alu');
  await page.getByRole('radio', { name: /Private/ }).check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('strong')).toHaveText('adds');
  await expect(page.getByRole('link', { name: 'alu', exact: true })).toBeVisible();
  expect((await request.get(link)).status()).toBe(404);

  await page.goto(`${link}/edit`);
  await page.getByLabel('What changed').fill('Now it counts');
  expect(await uploadThroughPage(page, exampleSave('counter'))).toBe(link);
  await expect(page.getByText('Now it counts')).toBeVisible();
  expect((await download(page, 'Download')).bytes).toEqual(exampleSave('counter'));
  await page.getByRole('link', { name: 'Version 1', exact: true }).click();
  await expect(page.getByText('there is a newer one')).toBeVisible();
  expect((await download(page, 'Download')).bytes).toEqual(exampleSave('adder'));
  await expectAccessible(page);

  await page.goto(`${link}/edit`);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete board' }).click();
  await expect(page.getByText('No boards yet')).toBeVisible();
  expect((await page.goto(link))?.status()).toBe(404);
});

test("a folder fills in the board's text, and its players' files are not sent", async ({ page, portal }, testInfo) => {
  const folder = testInfo.outputPath('World');
  await mkdir(`${folder}/players`, { recursive: true });
  await writeFile(`${folder}/data.partialworld`, exampleSave('adder'));
  await writeFile(`${folder}/meta.succ`, 'Title: From meta\nDescription: Said in the folder\n');
  await writeFile(`${folder}/players/Secretname.succ`, 'Position: 0');
  await signInAs(page, portal, 'tester');
  await page.goto('/boards');
  await page.evaluate(() => {
    const { send } = XMLHttpRequest.prototype;
    XMLHttpRequest.prototype.send = function (form: FormData) {
      sessionStorage.sent = form
        .getAll('file')
        .map((file: File) => file.name)
        .sort();
      send.call(this, form);
    };
  });
  await page.getByLabel('Or a folder').setInputFiles(folder);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('From meta');
  await expect(page.getByText('Said in the folder')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.sent)).toBe('World/data.partialworld,World/meta.succ');
});

test('the API checks the caller and the form, and describes itself', async ({ portal, request }) => {
  const owner = await bearer(portal, 'tester');
  const save = exampleSave('counter');
  const post = (headers, body) => request.post('/api/v1/boards', { headers, ...body });
  expect((await post({}, { multipart: saveForm(save) })).status()).toBe(401);
  for (const [body, cause] of [
    [{ multipart: saveForm(save.subarray(0, -1)) }, 'cut short'],
    [{ multipart: { title: 'no file' } }, 'file: is required'],
    [{ multipart: { file: 'only text' } }, 'must be a file'],
    [{ multipart: { ...saveForm(save), visibility: 'secret' } }, 'visibility'],
    [{ data: save }, 'multipart'],
    [{ multipart: Object.fromEntries(Array.from({ length: 10_001 }, (_, field) => [`f${field}`, 'x'])) }, '10,000'],
  ] as const) {
    expect(await (await post(owner, body)).json()).toMatchObject({
      status: 422,
      detail: expect.stringContaining(cause),
    });
  }
  const own = await request.get('/api/v1/boards?mine=true', { headers: owner });
  expect(await own.json()).toEqual({ items: [], total: 0, next: null });

  const created = await post(owner, { multipart: saveForm(save) });
  const board = await created.json();
  const { post: described } = (await (await request.get('/api/v1/openapi.json')).json()).paths['/api/v1/boards'];
  const { properties } = described.responses[created.status()].content['application/json'].schema;
  expect(Object.keys(board).sort()).toEqual(Object.keys(properties).sort());
  const file = await request.get(board.fileUrl);
  expect(await file.body()).toEqual(save);
  expect((await request.get(board.fileUrl, { headers: { 'If-None-Match': file.headers().etag } })).status()).toBe(304);
});
