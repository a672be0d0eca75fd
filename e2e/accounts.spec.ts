import { expect, expectAccessible, PASSWORD, signInAs, startPortal, test } from './portal';

async function fillNewAccount(page, name) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('E-mail address').fill(`${name}@example.com`);
  await page.getByLabel('Password').fill(PASSWORD);
}

test("the first admin comes from the console's link, not from signing up first", async ({ page }) => {
  const portal = await startPortal();
  try {
    await expect.poll(() => portal.printed.stdout).toContain('/setup#');
    const [link] = /http\S+\/setup#\S+/.exec(portal.printed.stdout);
    await page.goto(`${portal.url}/sign-up`);
    await fillNewAccount(page, 'early');
    await page.getByRole('button', { name: 'Create account' }).click();
    await expect(page.getByRole('heading', { name: 'Hello, early' })).toBeVisible();
    await page.goto(`${portal.url}/people`);
    await expect(page.getByRole('heading', { name: 'This page is for admins' })).toBeVisible();
    await page.goto(`${portal.url}/setup#guess`);
    await page.getByRole('button', { name: 'Make early the admin' }).click();
    await expect(page.getByText('This link has been used or has expired')).toBeVisible();

    await page.context().clearCookies();
    await page.goto(portal.url);
    await page.goto(link);
    await fillNewAccount(page, 'operator');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Create the admin account' }).click();
    await page.getByRole('link', { name: 'Admin', exact: true }).click();
    await page.getByRole('link', { name: 'People', exact: true }).click();
    const saved = page.waitForResponse((response) => response.request().method() === 'POST');
    await page.getByLabel('Role of early').selectOption('staff');
    await saved;
    await page.reload();
    await expect(page.getByLabel('Role of early')).toHaveValue('staff');
    await expectAccessible(page);

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'This portal has its admin' })).toBeVisible();
  } finally {
    await portal.stop();
  }
});

test('a member changes their password, signs out and in, and returns to the page they asked for', async ({
  page,
  portal,
}) => {
  const { email } = await signInAs(page, portal, 'tester');
  await page.goto('/account');
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill(`new ${PASSWORD}`);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();

  await page.goto('/tickets/new');
  await page.getByLabel('E-mail address').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page.getByText('That password does not match')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Password').fill(`new ${PASSWORD}`);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await expect(page).toHaveURL('/tickets/new');
});

test('a token made on the account page works until it is revoked', async ({ page, portal, request }) => {
  await signInAs(page, portal, 'tester');
  await page.goto('/account');
  await page.getByLabel('What is it for?').fill('The game');
  await page.getByRole('button', { name: 'Make a token' }).click();
  const headers = { Authorization: `Bearer ${await page.locator('pre').innerText()}` };
  const status = async () => (await request.get('/api/v1/tickets?mine=true', { headers })).status();
  expect(await status()).toBe(200);
  await expectAccessible(page);
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Revoke' }).click();
  await expect.poll(status).toBe(401);
});
