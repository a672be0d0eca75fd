import { bearer, expect, expectAccessible, PASSWORD, signInAs, test } from './portal';

const bug = { title: 'Delayer is one tick late', type: 'bug' };
const file = async (request, headers, data) => (await request.post('/api/v1/tickets', { headers, data })).json();

test('a tester signs up and files a ticket, and staff triage it', async ({ page, portal }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'File a ticket' }).click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  await page.getByLabel('Name').fill('<b>tester</b>');
  await page.getByLabel('E-mail address').fill('new-tester@example.com');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Create account' }).click();

  await page.getByRole('radio', { name: 'Feature' }).check();
  await page.getByLabel('Title').fill('Name {wires} <i>too</i>');
  await page.getByLabel('Description').fill('**Please** <img src=x onerror=alert(1)>');
  await page.getByRole('button', { name: 'Preview' }).click();
  await expect(page.locator('.markdown strong')).toHaveText('Please');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'File ticket' }).dblclick();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^#\d+ Name {wires} <i>too<\/i>$/);
  await expect(page.getByRole('article')).toContainText('<b>tester</b>');
  await expect(page.getByRole('article')).toContainText('Please <img src=x onerror=alert(1)>');
  await expect(page.getByRole('definition')).toContainText(['New', 'Unset', 'Feature']);
  await expect(page.getByRole('combobox')).toHaveCount(0);
  await page.getByLabel('Add a comment').fill('Also `buses`.');
  await page.getByRole('button', { name: 'Comment' }).click();
  await expect(page.getByRole('article').locator('code')).toHaveText('buses');
  await expect(page.getByLabel('Add a comment')).toHaveValue('');
  const address = page.url();
  expect((await (await page.request.get('/api/v1/tickets?mine=true')).json()).total).toBe(1);

  await page.context().clearCookies();
  await signInAs(page, portal, 'staff');
  await page.getByRole('link', { name: 'Name {wires}' }).first().click();
  await expect(page).toHaveURL(address);
  await page.getByLabel('Priority').selectOption('0');
  await expect(page.getByText('set the priority to 0')).toBeVisible();
  await page.getByLabel('Status').selectOption('In progress');
  await expect(page.getByText('set the status to In progress')).toBeVisible();
  await expectAccessible(page);
});

test('the list sorts, filters and pages, with all of it in the address', async ({ page, portal, request }) => {
  const headers = await bearer(portal, 'staff');
  const filed = [];
  for (let index = 0; index < 30; index++) {
    const priority = index % 10 < 6 ? index % 10 : null;
    filed.push(
      await file(request, headers, { title: `Listed ${index}`, type: index < 3 ? 'feedback' : 'bug', priority }),
    );
  }
  await request.patch(`/api/v1/tickets/${filed[7].number}`, { headers, data: { status: 'fixed' } });
  const column = (index) => page.locator(`tbody td:nth-child(${index})`);

  await page.goto('/tickets');
  await page.getByLabel('Search').fill('listed');
  await expect(page).toHaveURL('/tickets?q=listed');
  await expect(page.getByRole('columnheader')).toHaveText(['ID', 'Title', 'Type', 'Status', 'Priority', 'Created']);
  await page.getByRole('link', { name: 'Priority' }).click();
  await expect(column(5)).toHaveText([...'555444333222111000', ...Array(7).fill('Unset')]);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText('26–30 of 30')).toBeVisible();
  await page.getByRole('link', { name: 'Priority' }).click();
  await expect(column(5).first()).toHaveText('0');

  await page.getByLabel('Type').selectOption('Feedback');
  await expect(column(2)).toHaveText(['Listed 0', 'Listed 1', 'Listed 2']);
  await page.getByLabel('Priority').selectOption('1');
  await expect(column(2)).toHaveText(['Listed 1']);
  await page.reload();
  await expect(column(2)).toHaveText(['Listed 1']);
  await page.getByLabel('Created until').fill('2020-01-01');
  await page.getByRole('link', { name: 'Clear filters' }).click();
  await expect(page.getByLabel('Type')).toHaveValue('');
  await page.getByLabel('ID').fill(`#${filed[7].number}`);
  await expect(column(4)).toHaveText(['Fixed']);
  await page.getByLabel('Status').selectOption('Any open');
  await expect(page.getByText('Nothing matches')).toBeVisible();
});

test("what was typed survives a lost connection, someone else's edit and a lost sign-in", async ({
  page,
  portal,
  request,
}) => {
  await signInAs(page, portal, 'staff');
  const headers = await bearer(portal, 'tester');
  const { number } = await file(request, headers, bug);
  await page.goto(`/tickets/${number}`);
  await page.getByRole('link', { name: 'Edit' }).click();
  await page.getByLabel('Description').fill('My long draft');
  const save = () => page.getByRole('button', { name: 'Save' }).click();

  await page.context().setOffline(true);
  await save();
  await expect(page.getByText('The portal did not answer')).toBeVisible();
  await page.context().setOffline(false);

  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await save();
  await expect(page.getByText('You are signed out')).toBeVisible();
  await page.context().addCookies(cookies);

  await request.patch(`/api/v1/tickets/${number}`, { headers, data: { body: 'Theirs', private: true } });
  await save();
  await expect(page.getByText('Someone else changed this')).toBeVisible();
  await save();
  await expect(page.getByRole('article')).toContainText('My long draft');
  expect(await (await request.get(`/api/v1/tickets/${number}`, { headers })).json()).toMatchObject({ private: true });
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
  await file(request, tester, bug);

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
