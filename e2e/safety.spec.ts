import { dirname, join } from 'node:path';
import Sqlite from 'libsql';
import flight from 'next/dist/compiled/react-server-dom-webpack/client.edge.js';
import { addAccount, expect, PASSWORD, startPortal, test } from './portal';
import { allActions, allPages, allRoutes, callerAt, formOf } from './portal-calls';
import { ACTIONS, INPUTS, PAGES, ROUTES } from './safety-access';

/** Who is tried, and must be refused. */
const BELOW = {
  anyone: [],
  tester: ['visitor'],
  owner: ['visitor', 'tester'],
  staff: ['visitor', 'owner'],
  admin: ['visitor', 'staff'],
};
const OTHER_SITE = { origin: 'http://localhost:1' };

const words = (text) => text.trim().split(/\s+/);
const decisions = (table, namesOf) =>
  Object.entries(table).flatMap(([least, entries]) => namesOf(entries).map((name) => ({ least, name })));
const grouped = (nameOf) => (groups) =>
  Object.entries(groups).flatMap(([group, text]) => words(text).map((word) => nameOf(group, word)));

const pages = decisions(PAGES, words);
const routes = decisions(
  ROUTES,
  grouped((path, method) => `${method} ${path.startsWith('~') ? path.slice(1) : `/api/v1${path}`}`),
);
const actions = decisions(
  ACTIONS,
  grouped((folder, name) => `${folder} ${name}Action`),
);
const nameOfAction = ({ file, name }) => `${dirname(file).slice('app/'.length)} ${name}`;

let portal, people, ids;

test.beforeAll(async () => {
  // As behind a proxy that ends TLS.
  const env = { BACKPLANE_URL: 'https://portal.test', BACKPLANE_TRUSTED_PROXIES: '127.0.0.1' };
  portal = await startPortal({ env });
  people = { visitor: callerAt(portal.url), admin: callerAt(portal.url) };
  const token = (await addAccount(portal, 'admin')).passwordPath.split('#')[1];
  await people.admin.act('setPasswordAction', [{}, formOf({ token, password: PASSWORD })]);
  for (const name of ['tester', 'owner', 'staff']) {
    people[name] = callerAt(portal.url);
    await people[name].act('signUpAction', [{}, formOf({ name, email: `${name}@example.com`, password: PASSWORD })]);
  }
  const { owner, staff, admin, tester } = people;
  await admin.api('PATCH', `/people/${(await staff.api('GET', '/people/me')).id}`, { role: 'staff' });
  const upload = (path, name, text) => owner.api('POST', path, formOf({ file: new File([text], name) }));
  const [attachment] = (await upload('/attachments', 'page.html', '<script>alert(1)</script>')).items;
  await owner.api('POST', '/tickets', { type: 'bug', title: 'Relay', attachments: [attachment.id] });
  await owner.api('POST', '/tickets/1/comments', { body: 'Still' });
  await staff.api('POST', '/releases', { version: '1.0' });
  const kit = { title: 'Kit', visibility: 'public' };
  const { text } = await owner.call('POST', '/api/v1/instruments', kit, { 'Content-Type': 'application/json' });
  ids = {
    attachments: attachment.id,
    boards: (await upload('/boards', 'not.bench', 'INPUT(a)\nOUTPUT(b)\nb = NOT(a)\n')).id,
    instruments: JSON.parse(text).id,
    people: (await tester.api('GET', '/people/me')).id,
  };
  await owner.api('PUT', `/instruments/${ids.instruments}/file?path=a.sfz`, '<script>alert(1)</script>');
});

test.afterAll(() => portal?.stop());

const VALUES = { version: '1.0', typeId: 'Mod.Part', name: 'path' };
const filled = (path) =>
  path.replace(/(\w+)\/\{(\w+)\}/g, (_, list, parameter) => `${list}/${VALUES[parameter] ?? ids[list] ?? 1}`);

function callRoute(who, name, headers = {}) {
  const [method, path] = name.split(' ');
  const input = INPUTS[name] ?? {};
  const [query, body] = typeof input === 'string' ? [input, {}] : ['', input];
  return people[who].call(method, filled(path) + query, method === 'GET' ? undefined : body, headers);
}

async function callAction(who, name, headers = {}, at = undefined) {
  const { id, page } = allActions().find((action) => nameOfAction(action) === name);
  const target = ids[/boards|instruments|people/.exec(name)?.[0]] ?? 1;
  const fields = { id: target, board: ids.boards, number: 1, email: 'tester@example.com', topics: 'spike', ...VALUES };
  const body = await flight.encodeReply(INPUTS[name] ?? [{}, formOf({ ...fields, password: 'wrong' })]);
  return people[who].call('POST', at ?? filled(page), body, { 'Next-Action': id, ...headers });
}

/** Every row, but for those of the search index, which a read brings up to date. */
function storedRows() {
  const sqlite = new Sqlite(join(portal.settings.BACKPLANE_DATA, 'sqlite/backplane.db'), { timeout: 10_000 });
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE sql LIKE 'CREATE TABLE \"%'").all();
  const rows = tables.map(({ name }) => [name, sqlite.prepare(`SELECT * FROM "${name}"`).all()]);
  sqlite.close();
  return Object.fromEntries(rows);
}

test('every page, route and action has a decision on who may use it', async () => {
  const names = (list) => list.map(({ name }) => name).sort();
  expect.soft(allPages().sort()).toEqual(names(pages));
  expect.soft((await allRoutes(portal.url)).sort()).toEqual(names(routes));
  expect.soft(allActions().map(nameOfAction).sort()).toEqual(names(actions));
});

test('whoever is less than that, or writes from another site, is refused and changes nothing', async () => {
  const before = storedRows();
  const admitted = [];
  async function expectRefusal(what, sending, isRefusal) {
    const answer = await sending;
    if (!isRefusal(answer)) admitted.push(`${what}: ${answer.status} ${/^1:.*/m.exec(answer.text) ?? ''}`);
  }
  for (const { name, least } of pages) {
    const isSentAway = ({ headers: { location } }) =>
      /^\/(sign-in|no-access)\?/.test(location) || `${location}/edit` === filled(name);
    for (const who of BELOW[least]) {
      await expectRefusal(`${who} ${name}`, people[who].call('GET', filled(name)), isSentAway);
    }
  }
  for (const { name, least } of routes) {
    for (const who of BELOW[least]) {
      const refusal = who === 'visitor' ? 401 : 403;
      await expectRefusal(`${who} ${name}`, callRoute(who, name), ({ status }) => status === refusal);
    }
    if (least === 'anyone' || name.startsWith('GET')) continue;
    await expectRefusal(`other site ${name}`, callRoute('admin', name, OTHER_SITE), ({ status }) => status === 401);
  }
  for (const { name, least } of actions) {
    for (const who of BELOW[least]) {
      const refusal = who === 'visitor' ? '"error":"You are signed out' : '"error":"Your account may not';
      await expectRefusal(`${who} ${name}`, callAction(who, name), ({ text }) => text.includes(refusal));
    }
    await expectRefusal(`other site ${name}`, callAction('admin', name, OTHER_SITE), ({ status }) => status === 403);
  }
  for (const origin of ['null', '', 'no address']) {
    expect.soft((await callRoute('admin', 'DELETE /api/v1/boards/{id}', { origin })).status).toBe(401);
    expect.soft((await callAction('admin', 'boards deleteAction', { origin })).status).toBe(403);
  }
  expect.soft(admitted).toEqual([]);
  expect(storedRows()).toEqual(before);
});

test('a method that an address lacks gets a problem that names those it has', async () => {
  for (const path of new Set(routes.map(({ name }) => name.split(' ')[1]).filter((path) => path.startsWith('/api/')))) {
    const methods = routes.flatMap(({ name }) => (name.endsWith(` ${path}`) ? name.split(' ')[0] : []));
    const lacking = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].find((method) => !methods.includes(method));
    const { headers, text } = await people.visitor.call(lacking, filled(path));
    const allowed = headers.allow?.split(', ').filter((method) => !['HEAD', 'OPTIONS'].includes(method));
    expect.soft([allowed?.sort(), text], path).toEqual([methods.sort(), expect.stringContaining('"status":405')]);
  }
  expect((await people.visitor.call('PUT', '/tickets')).headers.allow).toBe('GET, HEAD, POST');
});

test('uploads are inert, only an embed may be framed, and https is kept to', async () => {
  const headersAt = async (path) => (await people.visitor.call('GET', filled(path))).headers;
  const files = ['attachments/{id}/file', 'boards/{id}/file', 'instruments/{id}/file?path=a.sfz'];
  for (const path of [...files, 'boards/{id}/picture.png', 'boards/{id}/thumbnail.webp']) {
    expect(await headersAt(`/api/v1/${path}`), path).toMatchObject({
      'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'.*frame-ancestors 'none'/),
      'content-type': expect.stringMatching(/^(text\/plain|application\/octet-stream|image\/(png|webp))/),
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, no-cache',
      ...(files.includes(path) && { 'content-disposition': expect.stringMatching(/^attachment/) }),
    });
  }
  // Next's image cache would keep a picture after its board has been hidden.
  const picture = encodeURIComponent(filled('/api/v1/boards/{id}/picture.png'));
  expect((await people.visitor.call('GET', `/_next/image?url=${picture}&w=640&q=75`)).status).toBe(404);

  for (const path of ['/boards/{id}/embed', '/boards/{id}', '/sign-in?/boards/a/embed', '/nowhere']) {
    const headers = await headersAt(path);
    expect(headers['content-security-policy'].includes("frame-ancestors 'none'")).toBe(path !== '/boards/{id}/embed');
    expect(headers['strict-transport-security']).toBe('max-age=31536000');
  }
  expect(people.admin.cookie()).toMatch(/^__Secure-/);
  expect((await headersAt('/favicon.ico'))['content-type']).toBe('image/x-icon');
});

test("wrong passwords count against the visitor's network, wherever the form is sent", async () => {
  const guess = async (address, at) => {
    const headers = { 'x-forwarded-for': address, 'x-forwarded-proto': 'https' };
    return (await callAction('visitor', '(account) signInAction', headers, at)).text;
  };
  for (let host = 1; host <= 10; host++) await guess(`192.0.2.${host}, 2001:db8:0:1::${host}`, '/sign-in');
  // This page lacks the action, so Next passes it on.
  expect(await guess('2001:db8:0:1::99', '/boards/a/embed')).toContain('Too many wrong passwords');
  expect(await guess('2001:db8:0:2::1', '/sign-in')).toContain('"password":');
});
