import { exampleSave, saveForm } from './boards-page';
import { expect, signInAs, test } from './portal';

const ROLES = ['visitor', 'other', 'staff', 'owner'];
const STATES = ['public', 'unlisted', 'private', 'takenDown'];
const MISSING = 'a'.repeat(16);
const API = '/api/v1/boards';
const reason = { data: { reason: 'A reason' } };

// Who may, besides seeing the board.
const ANYONE = ROLES;
const MEMBERS = ['other', 'staff', 'owner'];
const KEEPERS = ['staff', 'owner'];

/** Method, path, who may, the status that they get, and the body. None changes what a later row is about. */
const ROUTES = [
  ['GET', '/boards/ID', ANYONE, 200],
  ['GET', '/boards/ID?version=1', ANYONE, 200],
  ['GET', '/boards/ID/embed', ANYONE, 200],
  ['GET', '/boards/ID/edit', KEEPERS, 200],
  ['GET', `${API}/ID`, ANYONE, 200],
  ['GET', `${API}/ID/file`, ANYONE, 200],
  ['GET', `${API}/ID/file?version=1`, ANYONE, 200],
  ['GET', `${API}/ID/picture.png`, ANYONE, 200],
  ['GET', `${API}/ID/thumbnail.webp`, ANYONE, 200],
  ['GET', `${API}/ID/versions/1`, ANYONE, 200],
  ['PATCH', `${API}/ID`, KEEPERS, 200, { data: { description: 'Edited' } }],
  ['POST', `${API}/ID/versions`, ['owner'], 201, { multipart: saveForm(exampleSave('adder')) }],
  ['DELETE', `${API}/ID/versions/1`, ['owner'], 204],
  ['POST', `${API}/ID/reports`, MEMBERS, 204, reason],
  ['DELETE', `${API}/ID/reports`, ['staff'], 204],
] as const;

/** These do change it, so those who may not try first, and then one who may. */
const LAST_ROUTES = [
  ['PUT', `${API}/ID/takedown`, ['staff'], 200, reason],
  ['DELETE', `${API}/ID/takedown`, ['staff'], 200],
  ['DELETE', `${API}/ID`, KEEPERS, 204],
] as const;

const sees = (role, state) => KEEPERS.includes(role) || state === 'public' || state === 'unlisted';

function expectedStatus([, path, allowed, status], role, isSeen) {
  const isPage = !path.startsWith(API);
  if (role === 'visitor' && allowed !== ANYONE) return isPage ? 307 : 401;
  if (!isSeen) return 404;
  if (allowed.includes(role)) return status;
  return isPage ? 307 : 403;
}

test('every route follows the one visibility rule, for every role', async ({ browser, portal }) => {
  const callers = {};
  for (const role of ROLES) {
    const context = await browser.newContext({ baseURL: portal.url });
    callers[role] = (method, path, body = {}) =>
      context.request.fetch(path, { method, maxRedirects: 0, headers: { Origin: portal.url }, ...body });
    if (role === 'visitor') continue;
    const page = await context.newPage();
    await signInAs(page, portal, role === 'staff' ? 'staff' : 'tester');
    await page.close();
  }

  for (const state of STATES) {
    const title = `tabled-${state}`.toLowerCase();
    const fields = { title, tags: title, visibility: state === 'takenDown' ? 'public' : state };
    const created = await callers.owner('POST', API, { multipart: { ...saveForm(exampleSave('counter')), ...fields } });
    const { id } = await created.json();
    if (state === 'takenDown') await callers.staff('PUT', `${API}/${id}/takedown`, reason);

    async function check(route, role) {
      const [method, path, , , body] = route;
      const where = `${method} ${path} as ${role} on ${state}`;
      const response = await callers[role](method, path.replace('ID', id), body);
      const text = await response.text();
      expect.soft(response.status(), where).toBe(expectedStatus(route, role, sees(role, state)));
      expect.soft(response.headers()['cache-control'], where).toContain('private');
      if (response.status() === 404) {
        expect.soft(text, where).not.toContain(title);
        const missing = await callers[role](method, path.replace('ID', MISSING), body);
        expect.soft(missing.status(), where).toBe(404);
        if (path.startsWith(API)) expect.soft(await missing.text(), where).toBe(text);
      } else if (path === '/boards/ID') {
        expect.soft(text.includes('<meta name="robots" content="noindex"'), where).toBe(state !== 'public');
      }
    }

    for (const role of ROLES) {
      const get = async (path) => (await callers[role]('GET', path)).text();
      const where = `lists as ${role} on ${state}`;
      const isListed = state === 'public';
      for (const search of [`q=${title}`, `tag=${title}`]) {
        expect.soft(JSON.parse(await get(`${API}?${search}`)).total, where).toBe(Number(isListed));
        expect.soft((await get(`/boards?${search}`)).includes(id), where).toBe(isListed || role === 'owner');
      }
      expect.soft((await get(`${API}/tags`)).includes(title), where).toBe(isListed);
      expect.soft((await get(`${API}?mine=true`)).includes(id), where).toBe(role === 'owner');
      for (const queue of [`${API}/reports?state=takenDown`, '/boards/reports?state=takenDown']) {
        expect.soft((await get(queue)).includes(id), where).toBe(role === 'staff' && state === 'takenDown');
      }
    }
    for (const route of ROUTES) for (const role of ROLES) await check(route, role);
    for (const route of LAST_ROUTES) {
      for (const role of ROLES.filter((other) => !route[2].includes(other))) await check(route, role);
    }
    for (const route of LAST_ROUTES) await check(route, state === 'public' ? route[2].at(-1) : 'staff');
  }
});
