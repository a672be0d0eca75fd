import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { addAccount, expect, expectAccessible, PASSWORD, signInAs, test } from './portal';

test('an admin looks after tokens, logs, sites and quotas, and finds it all in the audit log', async ({
  page,
  portal,
}) => {
  const log = join(portal.settings.BACKPLANE_DATA, 'ancient.log');
  const line = (StartUTC) =>
    `${JSON.stringify({ StartUTC, DownstreamStatus: 200, RequestMethod: 'GET', RequestPath: '/' })}\n`;
  await writeFile(log, line('2001-01-01T00:00:00Z') + line('1970-01-01T00:00:00Z'));
  const [admin, tester] = await Promise.all([signInAs(page, portal, 'admin'), addAccount(portal, 'tester')]);
  const [secret] = await Promise.all([portal.command('token', 'add', tester.email), portal.command('ingest', log)]);
  const headers = { Authorization: `Bearer ${secret}` };
  page.on('dialog', (dialog) => dialog.accept());
  const open = async (name) => {
    await page.getByRole('navigation', { name: 'Administration' }).getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
  };

  await page.goto('/admin');
  await page.getByRole('link', { name: /could not be read/ }).click();
  const card = page.locator('section', { hasText: 'ancient.log' });
  await card.getByText('1 line has an impossible start time.').click();
  await expect(card.getByText(/^byte \d+/)).toBeVisible();
  await expectAccessible(page);

  await open('Retention');
  await page.getByLabel('Days to keep').fill('9000');
  await expect(page.getByRole('button', { name: 'Delete 1 request' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete 1 request' }).click();
  await expect(page.getByRole('heading', { name: 'Requests are kept for 9,000 days' })).toBeVisible();
  expect(await (await page.request.get('/privacy')).text()).toContain('removed after 9,000 days');
  await page.getByRole('button', { name: 'Keep requests for good' }).click();
  await expect(page.getByRole('heading', { name: 'Requests are kept for good' })).toBeVisible();

  await open('Sites');
  await page.getByLabel('Host').fill('https://Studio.example/about');
  await page.getByRole('button', { name: 'Add a site' }).click();
  const site = page.getByRole('listitem').filter({ hasText: 'studio.example' });
  await site.getByRole('button', { name: 'Remove' }).click();
  await expect(site).toBeHidden();

  await open('Tokens');
  const token = page.getByRole('row', { name: tester.email });
  await token.getByRole('button', { name: 'Revoke' }).click();
  await expect(token).toBeHidden();
  expect((await fetch(`${portal.url}/api/v1/people/me`, { headers })).status).toBe(401);

  await page.goto(`/people?q=${tester.email}`);
  await page.getByRole('link', { name: tester.name }).click();
  await page.getByLabel('Own quota').fill('0.5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('0 kB of 512 MB used')).toBeVisible();
  await page.getByLabel('to confirm').fill(tester.email);
  await page.getByRole('button', { name: 'Delete the account' }).click();

  await expect(page.getByRole('row', { name: /Deleted an account/ })).toContainText(admin.name);
  await page.getByRole('combobox', { name: /^By/ }).selectOption('command');
  await expect(page.locator('tbody tr')).toHaveText([/Made a token/, /Made a password link/, /Added an account/]);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Export as CSV').click()]);
  expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toHaveLength(4);
});

test('a tester downloads their data and leaves', async ({ page, portal }) => {
  const { email } = await signInAs(page, portal, 'tester');
  const data = { title: 'Lamp stays lit', body: 'My own words', type: 'bug' };
  const { number } = await (
    await page.request.post('/api/v1/tickets', { data, headers: { origin: portal.url } })
  ).json();

  await page.goto('/account');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download my data').click()]);
  const files = unzipSync(await readFile(await download.path()));
  expect(JSON.parse(strFromU8(files['profile.json'])).email).toBe(email);
  expect(JSON.parse(strFromU8(files['tickets.json']))).toMatchObject([data]);

  await page.getByRole('link', { name: 'Delete my account' }).click();
  await page.getByLabel('Also erase').check();
  await page.getByLabel('Current password').fill('not the password');
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByText('That password does not match')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page.getByRole('heading', { name: 'Your account is deleted' })).toBeVisible();

  await page.goto(`/tickets/${number}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Erased ticket');
  await expect(page.getByText('Deleted user').first()).toBeVisible();
});
