import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { exampleSave, readTick, withoutWebGl } from './boards-page';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

const logOf = (user: string, version: string) =>
  [
    `Mono path[0] = 'C:/Users/${user}/Games/Logic World/Managed'`,
    `Game version: ${version}`,
    '    Renderer: NVIDIA GeForce GTX 970 (ID=0x13c2)',
    '    Driver:   27.21.14.56',
    'Connecting to 203.0.113.9:43531',
    'KeyNotFoundException: The given key was not present',
    '  at LogicWorld.Quokka.Rewire () [0x0001a] in <9f2c0e6d1b7a4c3d8e5f60718293a4b5>:0',
  ].join('\r\n');

const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

const paste = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test.use({ viewport: { width: 375, height: 720 } });

test('a tester files a crash from a phone, and later adds to it in place of filing again', async ({
  page,
  portal,
  playwright,
}) => {
  await withoutWebGl(page);
  const { name } = await signInAs(page, portal, 'tester');
  const visitor = await playwright.request.newContext({ baseURL: portal.url });
  const screenshot = await sharp({ create: { width: 640, height: 360, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();

  await test.step('the log fills in the form, and the draft outlives a reload and a sign-in', async () => {
    await page.goto('/tickets/new');
    await page.getByLabel('Title').fill('Quokka wires vanish after undo');
    await page.getByLabel('Description').fill('All the wires were gone.');
    await page.getByLabel('Steps').fill('1. Undo twice');
    await page
      .getByLabel('Add a log')
      .setInputFiles([
        fileOf('Mira Dijk.log', logOf('Mira Dijk', '0.92.1')),
        fileOf('shot.png', screenshot),
        fileOf('adder.partialworld', exampleSave('adder')),
        fileOf('crash.dmp', Buffer.from([1, 2, 3, 0, 4])),
      ]);
    await expect(page.getByText('crash.dmp is of an unknown kind')).toBeVisible();
    await expect(page.getByRole('button', { name: /uploader and staff only/ })).toHaveCount(3);
    await expectAccessible(page);

    const cookies = await page.context().cookies();
    await page.context().clearCookies();
    await page.getByRole('button', { name: 'File ticket' }).click();
    await expect(page.getByText('You are signed out')).toBeVisible();
    await page.reload();
    await expect(page).toHaveURL(/sign-in/);
    await page.context().addCookies(cookies);
    await page.goto('/tickets/new');
    await expect(page.getByLabel('Steps')).toHaveValue('1. Undo twice');
    await expect(page.getByLabel('Game version')).toHaveValue('0.92.1');
    await expect(page.getByLabel('System')).toHaveValue('Windows');
    await page.getByRole('button', { name: 'File ticket' }).dblclick();
    await page.waitForURL(/\/tickets\/\d+$/);
  });
  const path = new URL(page.url()).pathname;
  const number = path.split('/').at(-1);

  await test.step('the ticket shows the picture, the scrubbed log, the crash and the running board', async () => {
    expect((await (await visitor.get('/api/v1/tickets?q=Quokka')).json()).total).toBe(1);
    await expect(page.getByText('Graphics card: NVIDIA GeForce GTX 970')).toBeVisible();
    await expect(page.getByText('LogicWorld.Quokka.Rewire')).toBeVisible();
    await page.getByRole('img', { name: 'shot.png' }).scrollIntoViewIfNeeded();
    await expect(page.getByRole('img', { name: 'shot.png' })).toHaveJSProperty('naturalWidth', 640);
    await page.getByRole('button', { name: 'Read' }).click();
    await expect(page.getByRole('region', { name: '‹user›.log' })).toContainText(
      /Users\/‹user›\/Games.*27\.21\.14\.56.*‹ip›/,
    );
    await expectAccessible(page);
    expect(page.workers()).toEqual([]);
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect.poll(() => readTick(page)).toBeGreaterThan(0);
  });

  await test.step('a file is served inert, in ranges, and not at all once it is private', async () => {
    const address = await page.getByRole('link', { name: '‹user›.log' }).getAttribute('href');
    const part = await visitor.get(address, { headers: { Range: 'bytes=0-3' } });
    expect([part.status(), await part.text()]).toEqual([206, 'Mono']);
    expect(part.headers()).toMatchObject({
      'content-security-policy': expect.stringContaining('sandbox'),
      'content-disposition': expect.stringMatching(/^attachment/),
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, no-cache',
    });
    expect((await visitor.get(address, { headers: { Range: 'bytes=9999-' } })).status()).toBe(416);
    await page.getByRole('button', { name: 'Show ‹user›.log to' }).click();
    await expect(page.getByText('Uploader and staff only')).toBeVisible();
    expect((await visitor.get(address)).status()).toBe(404);
  });

  await test.step('a comment suggests people and tickets, and keeps its draft until it is sent', async () => {
    const comment = page.getByLabel('Add a comment');
    await comment.pressSequentially(`@${name.slice(0, -2)}`);
    await expect(page.getByRole('option', { name: `@${name}` })).toBeVisible();
    await page.getByRole('option', { name: `@${name}` }).click();
    await comment.pressSequentially('see #Quokka');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Quokka wires/]);
    await expect(async () => {
      await comment.press('Tab');
      await expect(comment).toHaveValue(`@${name} see #${number} `, { timeout: 500 });
    }).toPass();
    await page.reload();
    await expect(comment).toHaveValue(/see #/);
    await comment.press('Control+Enter');
    await expect(comment).toHaveValue('');
    await page.reload();
    await expect(page.getByRole('link', { name: `#${number}`, exact: true })).toBeVisible();
    await expect(comment).toHaveValue('');
  });

  await test.step('a file that is dropped on the edit page joins the ticket', async () => {
    await page.getByRole('link', { name: 'Edit', exact: true }).first().click();
    const dropped = page.getByRole('link', { name: 'server.log' }).first();
    await expect(async () => {
      await page.getByRole('textbox', { name: 'Description' }).evaluate((field) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['Started'], 'server.log'));
        field.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      });
      await expect(page.getByText('server.log').first()).toBeVisible({ timeout: 1000 });
    }).toPass();
    await expect(dropped).toBeVisible();
    await page.getByRole('button', { name: 'Save' }).click();
    await page.waitForURL(path);
    await expect(page.getByRole('article').first()).toContainText('server.log');
  });

  await test.step('a long paste becomes a log, whose crash leads to the ticket, which has come back', async () => {
    const headers = await bearer(portal, 'staff');
    await visitor.patch(`/api/v1${path}`, { headers, data: { status: 'fixed', fixedVersion: '0.92.2' } });
    await page.goto('/tickets/new');
    await expect(page.getByLabel('Title')).toHaveValue('');
    await expect(async () => {
      await paste(page, 'Description', logOf('sam', '0.92.3') + '\nLoading'.repeat(200));
      await expect(page.getByText('pasted.log').first()).toBeVisible({ timeout: 1000 });
    }).toPass();
    await expect(page.getByText('Same crash')).toBeVisible();
    await page.getByRole('button', { name: 'This happens to me too' }).click();
    await page.waitForURL(path);
    await expect(page.getByText('Back in 0.92.3, fixed in 0.92.2')).toBeVisible();
    expect(await (await visitor.get(`/api/v1${path}`)).json()).toMatchObject({
      votes: 1,
      affectedVersions: ['0.92.1', '0.92.3'],
    });
  });

  await test.step('another page hands over a title and an upload', async () => {
    const multipart = { file: fileOf('counter.partialworld', exampleSave('counter')) };
    const sent = await page.request.post('/api/v1/attachments', { multipart, headers: { Origin: portal.url } });
    await page.goto(`/tickets/new?type=feature&title=Quokka+wires&attachment=${(await sent.json()).items[0].id}`);
    await expect(page.getByRole('link', { name: 'counter.partialworld' })).toBeVisible();
    await expect(page.getByLabel('What would it help you do?')).toBeVisible();
    await expect(page.getByRole('link', { name: /Quokka wires vanish/ })).toBeVisible();
  });

  await test.step('the game files in one request, and staff see the group', async () => {
    const multipart = { type: 'bug', title: 'Error screen', file: fileOf('Player.log', logOf('kim', '0.93')) };
    expect(
      (await visitor.post('/api/v1/tickets', { multipart, headers: await bearer(portal, 'tester') })).status(),
    ).toBe(201);
    await page.goto('/tickets/crashes');
    await expect(page).toHaveURL(/no-access/);
    await signInAs(page, portal, 'staff');
    await page.goto('/tickets/crashes');
    await expect(page.getByText('3 reports, logged 3 times, in 0.93, 0.92.3, 0.92.1')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/tickets/import');
    await expect(page.getByRole('link', { name: /^Import/ }).first()).toBeInViewport({ ratio: 1 });
  });
});
