import sharp from 'sharp';
import { exampleSave, saveForm } from './boards-page';
import { openEmbedded } from './other-site';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

async function share(request, headers, fields) {
  const multipart = { ...saveForm(exampleSave('adder')), ...fields };
  return (await request.post('/api/v1/boards', { headers, multipart })).json();
}

test('a visitor searches, filters, sorts and pages, all in the address', async ({ page, portal, request }) => {
  const owner = await bearer(portal, 'tester');
  for (const [title, tags] of Object.entries({ 'Found B': 'even', 'Found A': 'odd', 'Found C': 'odd' })) {
    await share(request, owner, { title, tags, visibility: 'public' });
  }
  await page.goto('/boards?limit=2');
  await expect(page.getByRole('link', { name: 'Sign in to share a board' })).toBeVisible();
  const found = page.getByRole('heading', { name: /^Found/ });
  await page.getByRole('searchbox').fill('found');
  await page.getByLabel('Sort by').selectOption('Title');
  await expect(found).toHaveText(['Found A', 'Found B']);
  const picture = page.getByRole('link', { name: /Found A/ }).locator('img');
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(found).toHaveText(['Found C']);
  await page.getByRole('navigation', { name: 'Filter by tag' }).getByRole('link', { name: 'odd' }).click();
  await expect(found).toHaveText(['Found A', 'Found C']);
  await page.reload();
  await expect(found).toHaveText(['Found A', 'Found C']);
  await expectAccessible(page);

  await page.goto('/boards?q=found&limit=2&page=9');
  await expect(page).toHaveURL(/page=2/);
  await page.goto('/boards?sort=sideways');
  await expect(page.getByText('is not valid')).toBeVisible();
});

test('links unfurl with a picture, from the first head, for any user agent', async ({ portal, request }) => {
  const fields = { title: 'A "quoted" <board>', description: '# It **adds**\n\nSee [this](https://example.com).' };
  const { id } = await share(request, await bearer(portal, 'tester'), fields);
  for (const [board, agent] of [
    [id, 'Mozilla/5.0 (compatible; Discordbot/2.0)'],
    [id, 'SomeNewChat/1.0'],
    ['music-box', 'Mozilla/5.0 Firefox/140.0'],
  ]) {
    const html = await (await request.get(`/boards/${board}`, { headers: { 'User-Agent': agent } })).text();
    const head = html.slice(0, html.indexOf('</head>'));
    const tag = (name) => new RegExp(`"${name}" content="([^"]*)"`).exec(head)?.[1];
    expect(tag('twitter:card')).toBe('summary_large_image');
    expect(tag('og:image')).toContain(`${portal.url}/`);
    const picture = await (await request.get(tag('og:image'))).body();
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
    if (board !== id) continue;
    expect([tag('og:title'), tag('og:description')]).toEqual([
      'A &quot;quoted&quot; &lt;board&gt;',
      'It adds See this.',
    ]);
  }
});

test('the embed code runs a board on another site, and no other page may be framed', async ({
  page,
  portal,
  request,
}) => {
  const { id } = await share(request, await bearer(portal, 'tester'), { title: 'Framed "adder"' });
  await page.goto(`/boards/${id}`);
  await openEmbedded(page);
  const frame = page.getByTitle('Framed "adder"').contentFrame();
  await expect(frame.getByRole('button', { name: 'Pause', exact: true })).toBeEnabled();
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  const back = frame.getByRole('link', { name: 'Open in Backplane' });
  const [opened] = await Promise.all([page.context().waitForEvent('page'), back.click()]);
  await expect(opened).toHaveURL(`${portal.url}/boards/${id}`);
  await opened.close();
  for (const path of ['/', '/boards', `/boards/${id}`, `/boards/${id}/edit`, `/account?a=/boards/${id}/embed`]) {
    expect((await request.get(path)).headers()['content-security-policy']).toContain("frame-ancestors 'none'");
  }
  await page.goto('/boards/aaaaaaaaaaaaaaaa/embed');
  await expect(page.getByText('This board is not available')).toBeVisible();
  await expect(page.getByRole('banner')).toHaveCount(0);
});

test('a report reaches the queue, where staff take the board down and restore it', async ({
  page,
  portal,
  request,
}) => {
  const owner = await bearer(portal, 'tester');
  const { id } = await share(request, owner, { title: 'Disputed' });
  await signInAs(page, portal, 'tester');
  await page.goto(`/boards/${id}`);
  await page.getByText('Report this board').click();
  await page.getByLabel('What is wrong with it?').fill('It is my design');
  await page.getByRole('button', { name: 'Report', exact: true }).click();
  await expect(page.getByText('Staff will look at it')).toBeVisible();

  await page.context().clearCookies();
  await signInAs(page, portal, 'staff');
  await page.goto('/boards');
  await page.getByRole('link', { name: 'Reports (1)' }).click();
  await expect(page.getByText('It is my design')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Reason for taking it down').fill('Copied');
  await page.getByRole('button', { name: 'Take down' }).click();
  await expect(page.getByText('No reports are waiting')).toBeVisible();
  const read = (headers) => request.get(`/api/v1/boards/${id}`, { headers });
  expect([(await read({})).status(), (await (await read(owner)).json()).takedown.reason]).toEqual([404, 'Copied']);

  await page.getByRole('link', { name: 'Taken down' }).click();
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('No board is taken down')).toBeVisible();
  expect((await read({})).status()).toBe(200);
});
