import { bearer, expect, expectAccessible, test } from './portal';

test('the list is searched, filtered, sorted and paged, with all of it in the address', async ({
  page,
  portal,
  request,
}) => {
  const headers = await bearer(portal, 'staff');
  const file = async (data) => (await request.post('/api/v1/tickets', { headers, data })).json();
  const filed = [];
  for (let index = 0; index < 30; index++) {
    const priority = index % 10 < 6 ? index % 10 : null;
    filed.push(await file({ title: `Listed ${index}`, type: index < 3 ? 'feedback' : 'bug', priority }));
  }
  const { number } = filed[7];
  const edit = { status: 'fixed', labels: ['wire <b>tool</b>'], body: 'at PegSnapper.Update()' };
  await request.patch(`/api/v1/tickets/${number}`, { headers, data: edit });
  await file({ title: 'Listed in private', type: 'bug', private: true });
  const box = page.getByRole('combobox', { name: 'Search' });
  const column = (index) => page.locator(`tbody td:nth-child(${index})`);
  const titles = column(2).getByRole('link');
  const options = page.getByRole('option');

  await page.goto('/tickets');
  await expect(async () => {
    await box.click();
    await expect(options.first()).toContainText('is:', { timeout: 1000 });
  }).toPass();
  await box.fill('listed');
  await box.press('Enter');
  await expect(page).toHaveURL('/tickets?q=listed');
  await page.getByRole('link', { name: 'Priority' }).click();
  await expect(column(5)).toHaveText([...'555444333222111000', ...Array(7).fill('Unset')]);
  await expect(box).toHaveValue('sort:priority listed');
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('26–30 of 30')).toBeVisible();
  await page.getByRole('link', { name: 'Priority' }).click();
  await expect(column(5).first()).toHaveText('0');

  await page.getByRole('button', { name: 'Type' }).click();
  await page.getByLabel('Feedback').check();
  await expect(titles).toHaveText(['Listed 0', 'Listed 1', 'Listed 2']);
  await expect(box).toHaveValue('type:feedback sort:priority-asc listed');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await file({ title: 'Listed live', type: 'feedback' });
  await expect(titles.last()).toHaveText('Listed live');
  await page.goBack();
  await expect(box).toHaveValue('sort:priority-asc listed');

  await box.fill('listed lab');
  await expect(options).toHaveText([/^label:/]);
  await box.press('ArrowDown');
  await box.press('Enter');
  await box.pressSequentially('wire');
  await expect(box).toHaveValue('listed label:wire');
  await expect(options).toHaveText(['label:"wire <b>tool</b>"']);
  await box.press('ArrowDown');
  await expectAccessible(page);
  await box.press('Enter');
  await expect(titles).toHaveText(['Listed 7']);
  await box.pressSequentially('priority:9');
  await box.press('Enter');
  await expect(page.getByText('priority:9 is not understood')).toBeVisible();

  await page.goto(`/tickets?number=${number}&status=open`);
  await expect(box).toHaveValue(`number:${number} status:open`);
  await page.getByRole('link', { name: 'Clear filters' }).click();
  await expect(box).toHaveValue('');
  await box.fill('snapper');
  await page.getByRole('option', { name: 'Listed 7' }).click();
  await expect(page).toHaveURL(`/tickets/${number}`);
  await page.goto('/tickets?q=author:@me');
  await expect(page).toHaveURL(/sign-in/);

  const similar = await request.get(`/api/v1/tickets/${filed[2].number}/similar?limit=2`);
  expect((await similar.json()).items.map((ticket) => ticket.title)).toEqual(['Listed 1', 'Listed 0']);
  const like = await request.post('/api/v1/search/similar', { data: { title: 'PegSnapper' } });
  expect((await like.json()).items[0].number).toBe(number);
});
