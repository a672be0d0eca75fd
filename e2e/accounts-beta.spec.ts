import { startDiscord } from '@/accounts/discord/discord.fixture';
import { startSmtp } from '@/testing/smtp';
import { bearer, expect, expectAccessible, PASSWORD, signInAs, startPortal, test } from './portal';

let smtp, discord, portal;

test.beforeAll(async () => {
  [smtp, discord] = await Promise.all([startSmtp(), startDiscord()]);
  portal = await startPortal({ env: { SMTP_URL: smtp.url, BACKPLANE_MAIL_DELAY: '0', ...discord.env } });
});

test.afterAll(async () => {
  await portal?.stop();
  discord.stop();
  await smtp.stop();
});

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const inHeader = (page, name) => page.getByRole('banner').getByRole('link', { name, exact: true });
const linkIn = ({ text }, path) => new RegExp(`http\\S+${path}\\S+`).exec(text)[0];

async function mailTo(address, subject) {
  const find = () => smtp.mailsTo(address).find((mail) => mail.subject.includes(subject));
  await expect.poll(find, { intervals: [100] }).toBeTruthy();
  return find();
}

async function openLink(page, link) {
  await page.goto(link);
  await expect(page.locator('[name=token]').first()).not.toHaveValue('');
}

test('an invited tester follows a ticket, is mailed the reply, resets the password, and is banned', async ({
  page,
  browser,
  request,
}) => {
  const email = 'ada@example.com';
  const admin = await browser.newPage();
  const { name: adminName, email: adminEmail } = await signInAs(admin, portal, 'admin');
  const headers = { Authorization: `Bearer ${await portal.command('token', 'add', adminEmail)}` };
  const filed = await request.post(`${portal.url}/api/v1/tickets`, {
    headers,
    data: { type: 'bug', title: 'Pegs flicker after undo' },
  });
  const { number } = await filed.json();
  const ticketUrl = `${portal.url}/tickets/${number}`;
  const commentsUrl = `${portal.url}/api/v1/tickets/${number}/comments`;

  await test.step('the admin closes the beta and invites her', async () => {
    await admin.goto(`${portal.url}/people`);
    await admin.getByRole('link', { name: 'Access' }).click();
    await admin.getByLabel('Signed-in people only').check();
    await expect(admin.getByText('Anyone can still sign up')).toBeVisible();
    await admin.getByLabel('Invited people only').check();
    await expect(admin.getByText('Anyone can still sign up')).toBeHidden();
    await admin.getByLabel('Mail it to').fill(email);
    await press(admin, 'Make an invitation');
    await expect(admin.getByRole('row', { name: email })).toContainText('0/1');

    expect(await (await request.get(ticketUrl)).text()).not.toContain('Pegs flicker');
    await page.goto(`${portal.url}/sign-up`);
    await expect(page.getByText('This beta is by invitation')).toBeVisible();
    await expect(inHeader(page, 'Tickets')).toBeHidden();
  });

  await test.step('she signs up and follows', async () => {
    await openLink(page, linkIn(await mailTo(email, 'invitation'), '/sign-up#'));
    await page.getByLabel('Name').fill('Ada');
    await page.getByLabel('E-mail address').fill(email);
    await page.getByLabel('Password').fill(PASSWORD);
    await press(page, 'Create account');
    await inHeader(page, 'Tickets').click();
    await page.getByRole('link', { name: 'Pegs flicker after undo' }).click();
    await press(page, 'Follow');
    await expect(page.getByRole('button', { name: 'Unfollow' })).toBeVisible();
    await page.getByLabel('Add a comment').fill('Here too');
    await press(page, 'Comment');
    await expect(page.getByRole('article').filter({ hasText: 'Here too' })).toBeVisible();
    await inHeader(page, 'Inbox').click();
    await expect(page.getByText('No news yet')).toBeVisible();
  });

  const other = await browser.newPage();
  await test.step('she hears of the reply, and asks for a new password on another device', async () => {
    await request.post(commentsUrl, { headers, data: { body: 'Fixed in the next preview' } });
    await other.goto(`${portal.url}/sign-in`);
    await other.getByRole('link', { name: 'Forgot your password?' }).click();
    await expect(other.getByRole('button', { name: 'Mail me a link' })).toBeVisible();
    await other.getByLabel('E-mail address').fill(email);
    await press(other, 'Mail me a link');

    await page.reload();
    await expect(inHeader(page, 'Inbox, 1 unread')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Pegs flicker after undo' }).click();
    await expect(inHeader(page, 'Inbox')).toBeVisible();
    const mail = await mailTo(email, 'Pegs flicker after undo');
    expect(mail.text).toContain(`${adminName} commented:\n\n> Fixed in the next preview`);
    expect(linkIn(mail, '/tickets/')).toBe(page.url());

    const oneClick = await request.post(mail.headers.get('list').unsubscribe.url, {
      form: { 'List-Unsubscribe': 'One-Click' },
    });
    expect(oneClick.status()).toBe(200);
    await openLink(page, linkIn(mail, '/unsubscribe#'));
    await press(page, 'Stop the mail');
    await expect(page.getByText('You get no more mail')).toBeVisible();
    await page.goto(`${portal.url}/account`);
    await expect(page.getByLabel('Mail me what reaches my inbox')).not.toBeChecked();
  });

  await test.step('the new password signs her first device out', async () => {
    await openLink(other, linkIn(await mailTo(email, 'new password'), '/set-password#'));
    await other.getByLabel('Password').fill(`new ${PASSWORD}`);
    await press(other, 'Set password and sign in');
    await expect(inHeader(other, 'Ada')).toBeVisible();
    await page.reload();
    await expect(page).toHaveURL(/sign-in/);
  });

  await test.step('a ban from the ticket tells her its reason', async () => {
    await admin.goto(ticketUrl);
    await admin.getByRole('article').filter({ hasText: 'Here too' }).getByRole('link', { name: 'Ban…' }).click();
    await admin.getByLabel('Reason').fill('Leaked the preview');
    await press(admin, 'Ban Ada');
    await expect(admin.getByRole('button', { name: 'Lift the ban' })).toBeVisible();
    await page.getByLabel('E-mail address').fill(email);
    await page.getByLabel('Password').fill(`new ${PASSWORD}`);
    await press(page, 'Sign in');
    await expect(page.getByText('This account is banned: Leaked the preview')).toBeVisible();
  });
  await Promise.all([admin.close(), other.close()]);
});

test('Discord signs an invited tester up, and in again', async ({ page, request }) => {
  const headers = await bearer(portal, 'admin');
  await request.patch(`${portal.url}/api/v1/people/access`, { headers, data: { signUp: 'invitation' } });
  discord.profile = { id: '42', username: 'grace', global_name: 'Grace', email: 'grace@example.com', verified: true };
  const toDiscord = async () => {
    // The page's policy lets a plain form go to no other site, so the button needs its script.
    await page.waitForLoadState('networkidle');
    await press(page, 'Continue with Discord');
  };

  await page.goto(`${portal.url}/sign-in`);
  await toDiscord();
  await expect(page.getByText('A new account needs an invitation')).toBeVisible();
  await expectAccessible(page);

  await openLink(page, await portal.command('user', 'invite'));
  await toDiscord();
  await inHeader(page, 'Grace').click();
  await expect(page.getByText('You can sign in with Discord')).toBeVisible();
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Set a password');
  await expect(page.getByLabel('Current password')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Sign out');
  await expect(inHeader(page, 'Sign in')).toBeVisible();

  await page.goto(`${portal.url}/inbox`);
  await toDiscord();
  await expect(page.getByRole('heading', { name: 'Inbox' })).toBeVisible();
});
