import { expect, expectAccessible, signInAs, test } from './portal';

const VERSION = '7.1 beta/100%';

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

test('staff plan and release a version, whose feature is voted for and ships', async ({ page, portal, request }) => {
  await signInAs(page, portal, 'staff');
  page.on('dialog', (dialog) => dialog.accept());
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const visit = (name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
  const card = (name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) }).last();
  /** A page that is being refreshed has no title for a moment. */
  async function expectAccessibleOnLoad() {
    await Promise.all([page.waitForRequest(/tickets\/live/), page.reload()]);
    await expectAccessible(page);
  }
  async function add(ticket, edit) {
    const headers = { Origin: portal.url };
    const { number } = await (await page.request.post('/api/v1/tickets', { headers, data: ticket })).json();
    await page.request.patch(`/api/v1/tickets/${number}`, { headers, data: { status: 'fixed', ...edit } });
    return number;
  }
  const feature = await add({ type: 'feature', title: 'Paint <b>wires</b>' }, { fixedVersion: VERSION });
  await add({ type: 'bug', title: 'Drum skips a beat' });
  await add({ type: 'bug', title: 'Server lets anyone in', private: true }, { fixedVersion: VERSION });

  await test.step('plan it, and write its notes', async () => {
    await page.goto('/releases');
    await expect(page.getByRole('listitem').filter({ hasText: VERSION })).toContainText('Named in tickets');
    await page.getByLabel('Version to plan').fill(VERSION);
    await press('Plan');
    await visit('Edit notes');
    await page.getByRole('textbox', { name: 'Notes' }).fill('Now in **colour**.');
    await press('Save');
    await expect(card('Notes').locator('strong')).toHaveText('colour');
    await expect(card('Private and hidden tickets')).toContainText('Server lets anyone in');
    await expectAccessibleOnLoad();
  });

  await test.step('vote on the roadmap', async () => {
    await visit('Roadmap');
    const vote = card('In progress').getByRole('button', { name: 'Vote for Paint <b>wires</b>' });
    await expect(vote).toBeVisible();
    await expectAccessibleOnLoad();
    await vote.click();
    await expect(vote).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(async () => (await (await request.get(`/api/v1/tickets/${feature}`)).json()).votes).toBe(1);
  });

  await test.step('release it, and copy the changelog', async () => {
    await visit(VERSION);
    await page.getByLabel(/no version/).check();
    await press(`Release ${VERSION}`);
    await expect(card('Fixed')).toContainText('Drum skips a beat');
    await press('Copy as Markdown');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toContain(`- Paint \\<b\\>wires\\</b\\> ([#${feature}](${portal.url}/tickets/${feature}))`);
    expect(copied).not.toContain('Server lets anyone in');
    const forVisitors = await (await request.get(`/api/v1/releases/${encodeURIComponent(VERSION)}`)).json();
    expect(forVisitors).toMatchObject({ state: 'released', markdown: copied });
    await visit('Roadmap');
    await expect(card('Shipped')).toContainText('Paint <b>wires</b>');
  });

  await test.step("the charts count it on the viewer's today", async () => {
    await visit('Charts');
    await page.getByLabel('Type').selectOption('Feature');
    await expect(page).toHaveURL(/type=feature/);
    await expect(card('Opened and closed').locator('.recharts-bar-rectangle path').first()).toBeVisible();
    await card('Opened and closed').getByText('Show as a table').click();
    const { flow } = await (
      await page.request.get('/api/v1/tickets/charts?type=feature&timezone=Pacific/Auckland')
    ).json();
    const { start, opened } = flow.findLast((day) => day.opened > 0);
    const day = new Date(start).toLocaleDateString('en', { timeZone: 'UTC', month: 'short', day: 'numeric' });
    const row = page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: day, exact: true }) });
    await expect(row.getByRole('cell').first()).toHaveText(String(opened));
    await expect(page).toHaveTitle(/Charts/);
    await expectAccessible(page);
  });
});
