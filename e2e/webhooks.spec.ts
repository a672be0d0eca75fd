import { startReceiver } from '@/testing/webhook-receiver';
import { bearer, expect, expectAccessible, signInAs, test } from './portal';

test('an admin adds a webhook, tests it, sees a ticket delivered and removes it', async ({ page, portal, request }) => {
  const receiver = await startReceiver();
  await signInAs(page, portal, 'admin');
  await page.goto('/admin/webhooks');
  await page.getByLabel('Address', { exact: true }).fill(`${receiver.url}/hook`);
  await page.getByLabel('A ticket is filed').check();
  await page.getByLabel('It may reach this machine').check();
  await page.getByRole('button', { name: 'Add a webhook' }).click();
  await page.getByRole('button', { name: 'Send a test' }).click();
  await expect(page.getByText('The test message arrived.')).toBeVisible();

  const data = { type: 'bug', title: 'Relay sticks' };
  await request.post('/api/v1/tickets', { data, headers: await bearer(portal, 'tester') });
  await expect.poll(() => receiver.received.at(-1).body).toContain('Relay sticks');
  await expect(async () => {
    await page.reload();
    await expect(page.getByText('Delivered')).toBeVisible({ timeout: 500 });
  }).toPass();
  await expectAccessible(page);

  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No webhooks yet')).toBeVisible();
  receiver.stop();
});
