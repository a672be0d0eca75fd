import { bearer, expect, expectAccessible, signInAs, test } from './portal';

test('staff triage by keyboard, in the queue, the list and a ticket, and another browser sees it', async ({
  page,
  browser,
  portal,
  request,
}) => {
  const [headers, me] = await Promise.all([bearer(portal, 'tester'), signInAs(page, portal, 'staff')]);
  const numbers = [];
  for (const title of ['Ocarina hums', 'Ocarina hums on', 'Ocarina vanishes', 'Ocarina four', 'Ocarina five']) {
    const data = { title, type: 'bug', body: `About **${title}**`, affectedVersions: ['0.92'] };
    numbers.push((await (await request.post('/api/v1/tickets', { headers, data })).json()).number);
  }
  const [first, second, third, fourth, fifth] = numbers;
  const stored = (number) => expect.poll(async () => (await request.get(`/api/v1/tickets/${number}`)).json());
  const row = (number) => page.locator(`[data-ticket="${number}"]`);
  const order = () => page.locator('[data-ticket]').evaluateAll((rows) => rows.map((one) => +one.dataset.ticket));
  const preview = page.getByRole('article');
  const bar = page.getByRole('region', { name: 'Triage actions' });
  const { keyboard } = page;
  const pressOnceReady = (key, shown) =>
    expect(async () => {
      await keyboard.press(key);
      await expect(shown).toBeVisible({ timeout: 2000 });
    }).toPass();
  const visitor = await browser.newPage();
  await visitor.goto(`${portal.url}/tickets/${first}`);

  await test.step('the palette leads to the queue, and typing in a field triages nothing', async () => {
    await page.goto('/');
    await pressOnceReady('Control+k', page.getByRole('dialog'));
    await keyboard.type('triage');
    await expectAccessible(page);
    await keyboard.press('Enter');
    await expect(bar).toBeVisible();
    await keyboard.type('/ocarina\n');
    await expect(page).toHaveURL(/q=ocarina/);
    await keyboard.press('Escape');
    await expect.poll(order).toEqual(numbers);
    await expect(preview.locator('strong')).toHaveText('Ocarina hums');
    await expect(bar.getByRole('button', { name: 'Undo' })).toBeDisabled();
  });

  await test.step('changes show before the portal answers, and are sent in order', async () => {
    let answer;
    const held = new Promise((resolve) => (answer = resolve));
    await page.route('**/api/v1/tickets', (route) => held.then(() => route.continue()), { times: 1 });
    await keyboard.type('24mlsound\nc');
    await expect(row(first)).toContainText(`Confirmed4${me.name}`);
    await expect(preview.locator('strong')).toHaveText('Ocarina hums on');
    answer();
    await stored(first).toMatchObject({ status: 'confirmed', priority: 4, assignee: me.name, labels: ['sound'] });
    await expect(visitor.getByRole('region', { name: 'Details' })).toContainText('sound');
  });

  await test.step('a refused merge is taken back, and a likely duplicate is one key away', async () => {
    await keyboard.type('d999999\n');
    await expect(bar.getByRole('alert')).toContainText(`Not done: #${second} · Merged into #999999`);
    await expect(row(second)).toContainText('New');
    await keyboard.type('kd');
    await expect(page.getByRole('option').first()).toContainText(`#${first} `);
    await keyboard.press('Enter');
    await stored(second).toMatchObject({ duplicateOf: first });
    await keyboard.press('z');
    await stored(second).toMatchObject({ status: 'new', duplicateOf: null });
    await expectAccessible(page);
    await bar.getByRole('button', { name: 'Dismiss' }).click();
  });

  await test.step('a question leaves the queue and its answer returns, while no row moves', async () => {
    await keyboard.type('jiWhich world?');
    await keyboard.press('Control+Enter');
    await stored(third).toMatchObject({ status: 'needs_info' });
    await request.post(`/api/v1/tickets/${third}/comments`, { headers, data: { body: 'A new one.' } });
    await expect(row(third)).toContainText('Answered');
    await keyboard.press('k');
    await expect(preview).toContainText(/Which world\?.*A new one\./s);
    expect(await order()).toEqual(numbers);
    await keyboard.press('.');
    await expect.poll(order).toEqual([third, second, fourth, fifth]);
  });

  await test.step('the list edits a range, or all that match, and undoes each to what it was', async () => {
    await page.goto('/tickets?q=ocarina+sort:number-asc&limit=3');
    await pressOnceReady('j', page.locator('tr[aria-current]'));
    await row(first).getByRole('checkbox').click();
    await row(third)
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    await expect(bar).toContainText('3 selected');
    await bar.getByRole('button', { name: 'Select all 5 that match' }).click();
    await expect(bar).toContainText('5 selected');
    await expectAccessible(page);
    await bar.getByRole('button', { name: 'Status' }).click();
    await page.getByRole('option', { name: 'Won’t fix' }).click();
    await stored(fifth).toMatchObject({ status: 'wont_fix' });
    await keyboard.press('z');
    await stored(first).toMatchObject({ status: 'confirmed' });
    await stored(fifth).toMatchObject({ status: 'new' });
  });

  await test.step("a ticket's page has the keys too, until they are turned off", async () => {
    await keyboard.press('Escape');
    await keyboard.press('Enter');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`#${first} Ocarina hums`);
    await pressOnceReady('?', page.getByRole('dialog'));
    await expectAccessible(page);
    await keyboard.press('Escape');
    await keyboard.press('1');
    await expect(page.getByRole('combobox', { name: 'Priority' })).toHaveValue('1');
    await keyboard.type('? ');
    await keyboard.press('Escape');
    await keyboard.press('w');
    await pressOnceReady('Control+k', page.getByRole('dialog'));
    await keyboard.type('priority crit\n');
    await stored(first).toMatchObject({ status: 'confirmed', priority: 5 });
  });
  await visitor.close();
});
