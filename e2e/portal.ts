import { randomUUID } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { callerAt, formOf } from './portal-calls';
import { type Portal, startPortal } from './start-portal';

export { expect, startPortal };

export const PASSWORD = randomUUID();

/** Adds an account through the command, as an operator would. */
export async function addAccount(portal: Portal, role: string) {
  const name = `${role}-${randomUUID().slice(0, 8)}`;
  const email = `${name}@example.com`;
  const link = new URL(await portal.command('user', 'add', email, '--role', role));
  return { name, email, passwordPath: link.pathname + link.hash };
}

/** Gives `page` the session of a new account of that role, and opens no page. */
export async function signInAs(page: Page, portal: Portal, role: string) {
  const account = await addAccount(portal, role);
  const caller = callerAt(portal.url);
  await caller.act('setPasswordAction', [
    {},
    formOf({ token: account.passwordPath.split('#')[1], password: PASSWORD }),
  ]);
  const [, name, value] = /([^ ]+session_token)=([^;]+)/.exec(caller.cookie());
  await page.context().addCookies([{ name, value, url: portal.url, httpOnly: true, sameSite: 'Lax' }]);
  return account;
}

/** Headers that call the API as a new account of that role. */
export async function bearer(portal: Portal, role: string) {
  const { email } = await addAccount(portal, role);
  return { Authorization: `Bearer ${await portal.command('token', 'add', email)}` };
}

export async function expectAccessible(page: Page, check = expect) {
  // Every rule runs, but what passes is not described, and no second page is opened: each would double the time.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  check(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}

/** Tests share one portal. Each fails on an uncaught error in its page, or on anything that the CSP blocked. */
export const test = base.extend<object, { portal: Portal }>({
  portal: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const portal = await startPortal();
      await use(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  baseURL: ({ portal }, use) => use(portal.url),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});
