import { once } from 'node:events';
import { bearer, expect, expectAccessible, signInAs, startPortal, test } from './portal';

const bug = { title: 'Delayer is one tick late', type: 'bug' };
const file = async (request, headers, data) => (await request.post('/api/v1/tickets', { headers, data })).json();
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** A page asks for live updates once its scripts have taken over. */
const arrive = (page, go) => Promise.all([page.waitForRequest(/tickets\/live/), go()]);
const open = (page, path) => arrive(page, () => page.goto(path));

async function comment(page, text) {
  await page.getByLabel('Add a comment').fill(text);
  await button(page, 'Comment').click();
  await expect(page.getByLabel('Add a comment')).toHaveValue('');
}

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test("a tester and staff work on one ticket, and each sees the other's changes arrive", async ({
  page: staff,
  browser,
  portal,
  request,
}) => {
  const tester = await (
    await browser.newContext({ baseURL: portal.url, viewport: { width: 390, height: 800 } })
  ).newPage();
  const [{ name: staffName }] = await Promise.all([
    signInAs(staff, portal, 'staff'),
    signInAs(tester, portal, 'tester'),
  ]);
  const own = { Origin: portal.url };
  const original = await file(staff.request, own, bug);
  const body = `#${original.number} again, @${staffName} <img src=x onerror=alert(1)>`;
  const { number } = await file(tester.request, own, { ...bug, title: 'Name {wires} <i>too</i>', body });
  const path = `/tickets/${number}`;
  await Promise.all([open(staff, path), open(tester, path)]);

  await test.step('triage shows on the other page, under a draft that stays', async () => {
    await expect(tester.getByRole('heading', { level: 1 })).toHaveText(`#${number} Name {wires} <i>too</i>`);
    await expect(tester.getByRole('article')).toContainText(body);
    await expect(tester.getByLabel('Status')).toHaveCount(0);
    await button(tester, 'Vote 0').click();
    await expect(button(staff, 'Vote 1')).toBeVisible();
    await tester.getByLabel('Add a comment').fill('Half a thought');
    await staff.getByLabel('Staff only').check();
    await open(staff, path);
    await expect(staff.getByLabel('Staff only')).toBeChecked();
    await comment(staff, 'Between ourselves');
    await expect(staff.getByLabel('Staff only')).not.toBeChecked();
    await staff.getByLabel('Priority').selectOption('4');
    await staff.getByLabel('Assignee').selectOption(staffName);
    await enter(staff, 'Labels', 'simulation');
    await staff.getByLabel('Status').selectOption('Needs info');
    await expect(tester.getByText('Staff need more from you')).toBeVisible();
    await expect(tester.getByRole('definition')).toContainText(['4', staffName, 'simulation']);
    await expect(tester.getByLabel('Add a comment')).toHaveValue('Half a thought');
    await expect(tester.getByText('Between ourselves')).toHaveCount(0);
  });

  await test.step('a reply reopens it, and is edited, hidden and deleted', async () => {
    await enter(tester, 'Affected versions', '0.92.3');
    await comment(tester, 'On Linxu');
    await expect(staff.getByLabel('Status')).toHaveValue('new');
    const reply = (page) => page.getByRole('article').last();
    await button(reply(tester), 'Edit').click();
    await tester.getByLabel('Your comment').fill('On `Linux`');
    await button(tester, 'Save').click();
    await expect(reply(staff).locator('code')).toHaveText('Linux');
    await Promise.all([expectAccessible(staff), expectAccessible(tester)]);
    await button(reply(staff), 'Hide').click();
    await expect(tester.getByRole('article')).toHaveCount(1);
    await button(reply(staff), 'Show again').click();
    tester.once('dialog', (dialog) => dialog.accept());
    await button(tester, 'Delete').click();
    await expect(staff.getByRole('article')).toHaveCount(2);
  });

  await test.step('the later of two edits survives a reload and a lost connection, and is shown the earlier', async () => {
    for (const [page, text] of [
      [staff, 'Steps by staff'],
      [tester, 'My long draft'],
    ]) {
      await page.getByRole('link', { name: 'Edit', exact: true }).click();
      await page.getByRole('textbox', { name: 'Description' }).fill(text);
    }
    await staff.getByLabel('Title').fill('A better title');
    await button(staff, 'Save').click();
    await expect(staff).toHaveURL(path);
    await tester.reload();
    await expect(tester.getByText('These are your unsaved changes')).toBeVisible();
    await tester.context().setOffline(true);
    await button(tester, 'Save').click();
    await expect(tester.getByText('The portal did not answer')).toBeVisible();
    await tester.context().setOffline(false);
    await button(tester, 'Save').click();
    await expect(tester.getByRole('region', { name: 'Their version' })).toContainText('Steps by staff');
    await expect(tester.getByRole('textbox', { name: 'Description' })).toHaveValue('My long draft');
    await button(tester, 'Save mine').click();
    await expect(staff.getByRole('article').first()).toContainText('My long draft');
    await expect(tester.getByRole('heading', { level: 1 })).toContainText('A better title');
    await tester.getByRole('link', { name: 'edited the description' }).last().click();
    await expect(tester.getByRole('deletion').first()).toContainText('Steps');
  });

  await test.step('a merge leads to the original, which is then locked and hidden', async () => {
    await open(tester, path);
    await enter(staff, 'Duplicate of', `#${number}`);
    await expect(staff.getByText('cannot be merged into itself')).toBeVisible();
    await expect(staff.getByLabel('Status')).toHaveValue('new');
    await enter(staff, 'Duplicate of', `#${original.number}`);
    await arrive(tester, () => tester.getByText('Continues in').getByRole('link').click());
    await expect(tester.getByText('A better title was merged into this')).toBeVisible();
    await expect(button(tester, 'Voted 1')).toBeVisible();
    await button(tester, 'Happens to me too').click();
    await enter(tester, 'Version (optional)', '0.93');
    await expect(tester.getByRole('definition').last()).toHaveText('0.92.3, 0.93');
    await button(tester, 'Unfollow').click();
    await expect(button(tester, 'Follow')).toBeVisible();

    await open(staff, '/inbox?unread=true');
    await comment(tester, 'Also with two in a row');
    await expect(staff.getByRole('main')).toContainText('Also with two in a row');

    const said = { headers: own, data: { body: 'Thanks' } };
    await staff.request.post('/api/v1/inbox/read', { headers: own, data: {} });
    await staff.goto('/account', { waitUntil: 'networkidle' });
    const inbox = staff.getByRole('banner').getByRole('link', { name: 'Inbox' });
    await tester.request.post(`/api/v1/tickets/${original.number}/comments`, said);
    await expect(inbox).toHaveText('');
    await staff.getByRole('banner').getByRole('link', { name: 'Tickets' }).click();
    await expect(inbox).toHaveText('1');
    await arrive(staff, () => staff.locator(`a[href="/tickets/${original.number}"]`).first().click());
    await expect(inbox).toHaveText('');
    await staff.getByLabel('Locked').check();
    await expect(tester.getByText('This ticket is locked')).toBeVisible();
    await staff.getByLabel('Hidden').check();
    await expect(tester.getByRole('article')).toHaveCount(0);
    expect((await request.get(`/tickets/${original.number}`)).status()).toBe(404);
  });
  await tester.context().close();
});

test('fifty clients get fifty numbers, and what was acknowledged survives kill -9', async ({ request }) => {
  const first = await startPortal();
  const headers = await bearer(first, 'staff');
  const acknowledged = new Map();
  const killed = once(first.child, 'exit');
  async function keepFiling(client) {
    for (let count = 0; ; count++) {
      const title = `Client ${client}, ticket ${count}`;
      const answer = await fetch(`${first.url}/api/v1/tickets`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ ...bug, title }),
      })
        .then((response) => response.json())
        .catch(() => null);
      if (!answer) return count;
      expect(answer).toMatchObject({ title });
      expect(acknowledged.has(answer.number)).toBe(false);
      acknowledged.set(answer.number, title);
      if ([...acknowledged.values()].filter((one) => one.endsWith(' 0')).length === 50) first.child.kill('SIGKILL');
    }
  }
  const counts = await Promise.all(Array.from({ length: 50 }, (_, client) => keepFiling(client))).finally(() =>
    first.child.kill('SIGKILL'),
  );
  expect(Math.min(...counts)).toBeGreaterThan(0);
  await killed;

  const second = await startPortal({ env: { BACKPLANE_DATA: first.settings.BACKPLANE_DATA } });
  try {
    for (const [number, title] of acknowledged) {
      expect(await (await request.get(`${second.url}/api/v1/tickets/${number}`)).json()).toMatchObject({ title });
    }
  } finally {
    await second.stop();
    await first.stop();
  }
});

test('the API files, lists, triages and comments, and answers faults as problem details', async ({
  portal,
  request,
}) => {
  const [tester, staff] = [await bearer(portal, 'tester'), await bearer(portal, 'staff')];
  const created = await request.post('/api/v1/tickets', { headers: tester, data: { ...bug, private: true } });
  expect(created.status()).toBe(201);
  const path = created.headers().location;
  expect(await created.json()).toMatchObject({ ...bug, body: '', status: 'new', priority: null });
  expect(await (await request.patch(path, { headers: staff, data: { priority: 5 } })).json()).toMatchObject({
    priority: 5,
  });
  await request.post(`${path}/comments`, { headers: staff, data: { body: 'Seen' } });
  expect(await (await request.get(`${path}/comments`, { headers: tester })).json()).toMatchObject({
    items: [{ body: 'Seen' }],
  });
  const { number } = await file(request, tester, bug);
  const call = async (method, address, headers, data) =>
    (await request.fetch(address, { method, headers, data })).json();
  expect(await call('PUT', `${path}/vote`, tester)).toEqual({ votes: 1, voted: true, following: true });
  expect(await call('DELETE', `${path}/following`, tester)).toMatchObject({ following: false });
  expect(await call('GET', `${path}/history`, tester)).toMatchObject({ changes: [{ field: 'priority', after: '5' }] });
  expect(
    await call('PATCH', '/api/v1/tickets', staff, { numbers: [number], edit: { addLabels: ['ui'] } }),
  ).toMatchObject({ items: [{ labels: ['ui'] }] });

  const first = await (
    await request.get('/api/v1/tickets?mine=true&sort=priority&limit=1', { headers: tester })
  ).json();
  expect(first).toMatchObject({ total: 2, items: [{ priority: 5 }] });
  expect(await (await request.get(first.next, { headers: tester })).json()).toMatchObject({
    items: [{ priority: null }],
    next: null,
  });

  for (const [status, method, address, headers, data] of [
    [400, 'GET', '/api/v1/tickets/%ff', {}],
    [401, 'POST', '/api/v1/tickets', {}, bug],
    [401, 'GET', '/api/v1/tickets', { Authorization: 'Bearer wrong' }],
    [403, 'PATCH', path, tester, { priority: 0 }],
    [404, 'GET', path, {}],
    [404, 'GET', `${path}/comments`, {}],
    [404, 'GET', `${path}/history`, {}],
    [404, 'GET', '/api/v1/nothing', {}],
    [413, 'POST', '/api/v1/tickets', tester, { ...bug, body: 'x'.repeat(1_100_000) }],
    [422, 'POST', '/api/v1/tickets', tester, Buffer.from('{"title":')],
    [422, 'POST', '/api/v1/tickets', staff, { ...bug, priority: 6 }],
    [422, 'GET', '/api/v1/tickets?sort=nothing', {}],
  ]) {
    const response = await request.fetch(address, { method, headers, data });
    expect(response.headers()['content-type']).toBe('application/problem+json');
    expect([response.status(), await response.json()]).toMatchObject([status, { status, detail: expect.any(String) }]);
  }
  const page = await request.get(path.replace('/api/v1', ''));
  expect(page.status()).toBe(404);
  expect(await page.text()).not.toContain(bug.title);
});

test("another site's page cannot write with the session cookie", async ({ page, portal }) => {
  await signInAs(page, portal, 'tester');
  const post = async (headers) => (await page.request.post('/api/v1/tickets', { headers, data: bug })).status();
  expect([await post({ Origin: 'https://example.com' }), await post({}), await post({ Origin: portal.url })]).toEqual([
    401, 401, 201,
  ]);
});
