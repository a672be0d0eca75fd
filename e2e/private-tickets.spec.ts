import { startSmtp } from '@/testing/smtp';
import { startReceiver } from '@/testing/webhook-receiver';
import { expect, startPortal, test } from './portal';
import { allActions, allPages, allRoutes } from './portal-calls';
import {
  CANARY,
  canary,
  PUBLIC_TITLE,
  plantSecrets,
  READERS,
  RELEASE,
  setScene,
  TICKETS,
} from './private-tickets-scene';
import { AIMLESS, ELSEWHERE, LOOKUPS, queriesOf, SIGHTINGS, STREAMS, valuesOf, WRITES } from './private-tickets-tables';

let smtp, receiver, portal, routes;

test.beforeAll(async () => {
  [smtp, receiver] = await Promise.all([startSmtp(), startReceiver()]);
  portal = await startPortal({ env: { SMTP_URL: smtp.url, BACKPLANE_MAIL_DELAY: '0' } });
  routes = await allRoutes(portal.url);
});

test.afterAll(async () => {
  await portal?.stop();
  receiver.stop();
  await smtp.stop();
});

const bySecret = (valueOfSecret) =>
  Object.fromEntries(Object.keys(READERS).map((secret, index) => [secret, valueOfSecret(index)]));
/** Ids that name nothing, for the time before the secrets are planted. */
const UNPLANTED = { files: bySecret((index) => `missing-file-${index}`), comments: bySecret(() => 999) };

const PRIVATE_VERSION = `0.7-${canary('private', 'fixed')}`;
const canariesIn = (value) => JSON.stringify(value).toLowerCase().match(CANARY) ?? [];
const mayRead = (role, word) => READERS[word.replace(CANARY, '$1')].includes(role);
const filled = (path, target) => path.replace(/\{(\w+)\}/g, (_, name) => target[name]);

function addressesOf(path, planted) {
  const [placeholder, parameter] = /\{(\w+)\}/.exec(path) ?? [];
  if (!parameter) return [path, ...(queriesOf(planted)[path] ?? []).map((query) => `${path}?${query}`)];
  return valuesOf(parameter, path, planted).flatMap((value) => addressesOf(path.replace(placeholder, value), planted));
}

/** A page holds its payload, so fetching that alone as the router does is tried as one outsider and one insider. */
const ROUTED_AS = ['other', 'assignee'];

/** Each is a `name` and how to `send` it as a person. */
function readsOf(planted, role = 'visitor') {
  const get = (kind, address) => ({
    name: `${kind} ${address}`,
    send: (person) => (kind === 'payload' ? person.payload(address) : person.call('GET', address)),
  });
  const kinds = ROUTED_AS.includes(role) ? ['page', 'payload'] : ['page'];
  const gets = routes.filter((route) => route.startsWith('GET ') && !STREAMS.includes(route));
  return [
    ...allPages()
      .flatMap((page) => addressesOf(page, planted))
      .flatMap((address) => kinds.map((kind) => get(kind, address))),
    ...gets.flatMap((route) => addressesOf(route.slice('GET '.length), planted)).map((address) => get('GET', address)),
    ...Object.entries(LOOKUPS).map(([name, body]) => ({
      name,
      send: (person) => person.call(...name.split(' '), body(planted)),
    })),
  ];
}

function writesAt(kind, target) {
  return Object.entries(WRITES[kind]).map(([name, input]) => {
    const [method, path] = name.split(' ');
    const fill = (address) => filled(address, { number: TICKETS.open, version: RELEASE, ...target });
    return {
      name: `${name} at ${JSON.stringify(target)}`,
      send: (person) => (path ? person.call(method, fill(path), input(target)) : person.act(name, input(target), fill)),
    };
  });
}

/** Every write, at every secret that the role may not see. */
function forbiddenWrites(role, { files, comments }) {
  const secrets = Object.keys(READERS).filter((secret) => !READERS[secret].includes(role));
  return secrets.flatMap((secret) => {
    const number = TICKETS[secret] ?? TICKETS.open;
    return [
      ...(secret in TICKETS ? writesAt('ticket', { number }) : []),
      ...(['file', 'upload'].includes(secret) ? [] : writesAt('comment', { number, id: comments[secret] })),
      ...writesAt('file', { id: files[secret] }),
      ...(secret === 'private' ? writesAt('release', { version: PRIVATE_VERSION }) : []),
    ];
  });
}

async function sendAll(person, probes) {
  const answers = [];
  for (const { name, send } of probes) answers.push({ name, ...(await send(person)) });
  return answers;
}

/** What an action returned, without the page that came with it. */
const outcomeOf = ({ text }) => /^1:(.*)$/m.exec(text)?.[1];

/** What a person would notice of an answer. The one public merge moves a time, so times are left out. */
function gistOf(answer) {
  const { name, status, text } = answer;
  const said = name.includes('Action at') ? outcomeOf(answer) : text;
  const words = said?.replace(/<(script|time)\b.*?<\/\1>|<[^>]*>|\d{4}-\d\d-\d\d[T ][\d:.]+/gs, ' ');
  return `${status} ${words?.split(/\s+/).sort().join(' ')}`;
}

const isComparable = ({ name }) => !name.startsWith('payload') && !ELSEWHERE.test(name);

async function changedSince(person, sinceMs) {
  const reader = (await person.open('GET', `/api/v1/tickets/live?since=${sinceMs}`)).body.getReader();
  let text = '';
  while (!/^data: .*\n/m.test(text)) text += Buffer.from((await reader.read()).value);
  await reader.cancel();
  return JSON.parse(/^data: (.*)/m.exec(text)[1]).numbers.sort();
}

test('no page, action, route, export, count, file, stream, webhook or mail gives a secret away', async () => {
  test.setTimeout(280_000);
  const people = await setScene(portal, receiver.url);
  const probesOf = (role, planted) => [...readsOf(planted, role), ...forbiddenWrites(role, planted)];

  await test.step('the tables name every write that could touch a ticket', () => {
    const named = [...Object.values(WRITES).flatMap(Object.keys), ...Object.keys(LOOKUPS), ...AIMLESS];
    const actions = allActions().filter(({ file }) => !ELSEWHERE.test(file));
    const writes = routes.filter((route) => !route.startsWith('GET ') && !ELSEWHERE.test(route));
    expect.soft([...writes, ...actions.map(({ name }) => name)].sort()).toEqual(named.sort());
  });

  const before = {};
  for (const role of ['visitor', 'other', 'former']) {
    before[role] = await sendAll(people[role], probesOf(role, UNPLANTED).filter(isComparable));
  }
  const publicTicket = () => people.visitor.api('GET', `/tickets/${TICKETS.open}`);
  const untouched = await publicTicket();
  const plantedAt = Date.now();
  const planted = await plantSecrets(people);

  await test.step('an open page hears only of what its viewer may see', async () => {
    const { open, duplicate, private: assigned } = TICKETS;
    for (const role of ['visitor', 'other', 'former', 'banned']) {
      expect.soft(await changedSince(people[role], plantedAt), role).toEqual([duplicate]);
    }
    expect.soft(await changedSince(people.assignee, plantedAt)).toEqual([duplicate, assigned]);
    expect.soft(await changedSince(people.reporter, plantedAt)).toContain(open);
    expect.soft(await changedSince(people.staff, plantedAt)).toEqual(Object.values(TICKETS));
  });

  const after = {};
  for (const [role, person] of Object.entries(people)) {
    await test.step(`${role} finds each canary that is theirs to see, and no other`, async () => {
      after[role] = await sendAll(person, probesOf(role, planted));
      // A page repeats its own address.
      const found = after[role].flatMap(({ name, ...answer }) =>
        canariesIn(answer).flatMap((word) => (name.includes(word) ? [] : { word, name })),
      );
      expect
        .soft([...new Set(found.flatMap(({ word, name }) => (mayRead(role, word) ? [] : `${word} in ${name}`)))])
        .toEqual([]);
      const words = new Set(found.map(({ word }) => word));
      expect.soft([...planted.canaries].filter((word) => mayRead(role, word) && !words.has(word))).toEqual([]);

      const ofTracker = after[role].filter(({ name }) => !ELSEWHERE.test(name));
      const isShared = ({ headers }) => !/private|no-store/.test(headers['cache-control']);
      const faulty = ofTracker.filter((answer) => answer.status >= 500 || (answer.text && isShared(answer)));
      expect.soft(faulty.map(({ name, status }) => `${status} ${name}`)).toEqual([]);
    });
  }
  const answerTo = (role, asked) => after[role].find(({ name }) => name === asked);

  await test.step('each kind of read does show a secret to those who may see it', () => {
    for (const [role, name, ...word] of SIGHTINGS) {
      expect.soft(canariesIn(answerTo(role, name)), `${role}: ${name}`).toContain(canary(...word));
    }
    expect(answerTo('reporter', `GET /api/v1/attachments/${planted.files.file}/file`).headers).toMatchObject({
      'content-disposition': expect.stringMatching(/^attachment/),
      'content-type': expect.stringMatching(/^text\/plain/),
      'x-content-type-options': 'nosniff',
    });
  });

  await test.step('to the others, every answer and count is what it was when the secrets did not exist', async () => {
    for (const [role, earlier] of Object.entries({ ...before, banned: before.visitor })) {
      for (const [index, answer] of after[role].filter(isComparable).entries()) {
        // Their own public ticket was merged, which is news in their inbox.
        if (role === 'former' && answer.name.includes('/inbox')) continue;
        expect.soft(gistOf(answer), `${role}: ${answer.name}`).toBe(gistOf(earlier[index]));
      }
    }
    expect(await publicTicket()).toEqual(untouched);
  });

  await test.step('mail goes only to those who may read it, and webhooks carry nothing private', async () => {
    const released = await people.staff.api('POST', `/releases/${RELEASE}/release`, { stamp: true });
    expect(released).toMatchObject({ changelog: [{ number: TICKETS.shipped }], fixed: { feature: 1 } });
    expect(canariesIn(released.markdown)).toEqual([]);

    // Both go out in order, so all the rest has arrived when this has.
    await people.admin.api('POST', `/tickets/${TICKETS.open}/comments`, { body: 'Last word, @staff' });
    const mailsOf = (role) => smtp.mailsTo(people[role].email).map(({ subject, text }) => `${subject}\n${text}`);
    for (const role of ['other', 'former', 'reporter', 'assignee', 'staff']) {
      await expect.poll(() => mailsOf(role).join()).toContain(people.admin.name);
    }
    await expect.poll(() => receiver.received.filter(({ body }) => body.includes('Last word')).length).toBe(2);

    for (const role of ['other', 'former', 'banned', 'assignee']) {
      expect
        .soft(
          canariesIn(mailsOf(role)).filter((word) => !mayRead(role, word)),
          role,
        )
        .toEqual([]);
    }
    expect(canariesIn(mailsOf('assignee'))).toContain(canary('private', 'title'));
    expect(canariesIn(mailsOf('reporter')).filter((word) => /note|hidden0(label|reply)/.test(word))).toEqual([]);
    expect(mailsOf('former').join()).toContain('closed it as a duplicate');

    const hooks = receiver.received.map(({ body }) => body);
    expect(canariesIn(hooks)).toEqual([]);
    expect(hooks.join()).not.toMatch(/(#|tickets\/|"(number|duplicateOf|after)":"?)[5-7]\b|"duplicateOf":4/);
    expect(hooks.filter((body) => body.includes('is released') && body.includes('more colours'))).toHaveLength(2);
  });

  await test.step('a reporter takes a public ticket out of sight, and an address is never stored', async () => {
    const { other, visitor } = people;
    const path = `/tickets/${TICKETS.shipped}`;
    const { body } = await other.api('PATCH', path, { private: true, body: 'Write to ada@example.com' });
    expect(body).toBe('Write to ‹email›');
    const answers = await sendAll(visitor, readsOf(planted).filter(isComparable));
    expect(answers.filter(({ text }) => text.includes('more colours')).map(({ name }) => name)).toEqual([]);
  });

  await test.step('a closed beta shows a visitor no ticket at all', async () => {
    await people.admin.api('PATCH', '/people/access', { tracker: 'members' });
    const answers = await sendAll(
      people.visitor,
      readsOf(planted).filter(({ name }) => !ELSEWHERE.test(name)),
    );
    expect(answers.filter(({ text }) => text.includes(PUBLIC_TITLE)).map(({ name }) => name)).toEqual([]);
    expect(answerTo('visitor', 'page /tickets').text).toContain(PUBLIC_TITLE);
  });

  await test.step('the same writes reach their target for someone with the right', async () => {
    const { reporter, staff } = people;
    const comment = { number: TICKETS.open, id: planted.comments.comment };
    const answers = [
      ...(await sendAll(staff, writesAt('ticket', { number: TICKETS.private }))),
      ...(await sendAll(reporter, writesAt('comment', comment))),
      ...(await sendAll(reporter, writesAt('file', { id: planted.files.upload }))),
      ...(await sendAll(staff, writesAt('release', { version: PRIVATE_VERSION }))),
    ];
    const refused = answers.filter((answer) => answer.status >= 400 || /"(error|fields)"/.test(outcomeOf(answer)));
    // These three come second to a route that has done the same.
    expect(refused.map(({ name }) => name.split(' at ')[0])).toEqual([
      'deleteCommentAction',
      'planReleaseAction',
      'releaseAction',
    ]);
  });
});
