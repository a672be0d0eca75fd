// Each case gets a new account and the portal, sets up what it needs, and gives the call that must be refused.
import sharp from 'sharp';
import { formOf } from '@/e2e/portal-calls';
import { MEGABYTE, PASSWORD } from './capped-portal';
import {
  endless,
  formOfFiles,
  gzipOf,
  SAVE,
  saveClaiming,
  sendUntilAnswered,
  times,
  zipClaiming,
  zipOf,
  zipOfMany,
} from './oversized';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const long = (length) => 'a'.repeat(length);
const bug = (more) => ({ type: 'bug', title: 'Relay', ...more });

const sends = (method, path, body) => async (me) => {
  const made = await (typeof body === 'function' ? body() : body);
  return () => me.call(method, `/api/v1${path}`, made);
};
const posts = (path, body) => sends('POST', path, body);
const attaches = (name, bytes) => posts('/attachments', async () => formOfFiles([name, await bytes()]));
const shares = (name, bytes) => posts('/boards', () => formOfFiles([name, bytes()]));

const headersOf = (me, { url }) => ({ cookie: me.cookie(), origin: url, 'content-type': 'multipart/form-data' });
/** With no stated length, the limit is met only as the body comes. */
const streams =
  (method, path, statedBytes?, chunks = endless) =>
  (me, portal) =>
  () => {
    const headers = { ...headersOf(me, portal), ...(statedBytes && { 'content-length': statedBytes }) };
    return sendUntilAnswered(portal.url + path, { method, headers }, statedBytes ? [long(9)] : chunks());
  };
const sendsZip = (zip) => (me, portal) => {
  const bytes = zip();
  return streams('POST', '/api/v1/instruments', undefined, () => [bytes])(me, portal);
};

/** The call that comes after `most` like it. */
const repeats = (most, make) => async (me, portal) => {
  const call = await make(me, portal);
  for (let count = 0; count < most; count++) await call(count);
  return () => call(most);
};
const acts = (name, fields) => (me) => (count) => me.act(name, [{}, formOf(fields(count, me))]);

const addBoard = (me) => me.api('POST', '/boards', formOfFiles(['a.partialworld', SAVE]));
const newInstrument = (me) => me.call('POST', '/api/v1/instruments', { title: 'Kit' }, JSON_TYPE);
const fileOfInstrument = async (me, path = 'a.wav') =>
  `/api/v1/instruments/${JSON.parse((await newInstrument(me)).text).id}/file?path=${path}`;
const onTicket = (method, path, body?) => async (me) =>
  sends(method, `/tickets/${(await me.api('POST', '/tickets', bug())).number}${path}`, body)(me);

/** Leaves `count` calls under way while the last is tried. */
const besides = (count, open, last) => async (me, portal) => {
  const held = await Promise.all(times(count, () => open(me, portal)));
  const call = await last(me, portal);
  return () => call().finally(() => Promise.all(held.map((release) => release())));
};

const withoutRoom = (make) => async (me, portal) => {
  portal.sqlite.prepare('INSERT INTO StorageQuota VALUES (?, 0)').run(me.id);
  return make(me, portal);
};

/** What is tried, the status, what the answer says, the case, and the role if it is not a tester's. */
export const PORTAL_CASES = [
  ['a long query', 431, /^$/, sends('GET', `/tickets?q=${long(17_000)}`)],
  ['endless JSON', 413, /1 MB/, streams('POST', '/api/v1/search/similar')],
  ['deep JSON', 422, /32 deep/, posts('/tickets', `${'['.repeat(400_000)}${']'.repeat(400_000)}`)],
  ['many faults', 422, /^.{1,9000}$/, posts('/tickets', bug({ attachments: times(200_000, () => 1) }))],
  ['a large form', 413, /1 MB/, streams('POST', '/sign-in', 2 * MEGABYTE)],
  ['a long page of a list', 422, /200/, sends('GET', '/boards?limit=201')],
  [
    'open event streams',
    429,
    /100 at once/,
    besides(
      100,
      (me) =>
        me.open('GET', '/api/v1/tickets/live').then(
          ({ body }) =>
            () =>
              body.cancel(),
        ),
      sends('GET', '/tickets/live'),
    ),
  ],

  ['a long password', 200, /128/, acts('signInAction', () => ({ email: 'a@example.com', password: long(129) }))],
  [
    'wrong passwords',
    200,
    /10 in 10 minutes/,
    repeats(
      10,
      acts('signInAction', (_, { email }) => ({ email, password: 'wrong' })),
    ),
  ],
  [
    'sign-ups',
    200,
    /100 in 60 minutes/,
    repeats(
      100,
      acts('signUpAction', (_, { email }) => ({ name: 'Again', email, password: PASSWORD })),
    ),
  ],
  [
    'tokens',
    200,
    /100 tokens/,
    repeats(
      100,
      acts('addTokenAction', () => ({ name: 'Token' })),
    ),
  ],
  ['invitations', 422, /100000/, posts('/people/invitations', { mostUses: 100_001 }), 'admin'],
  [
    'webhooks',
    413,
    /20 webhooks/,
    (me, portal) => repeats(20, posts('/webhooks', { url: portal.url, topics: ['outage'] }))(me),
    'admin',
  ],

  ['a long title', 422, /300 characters/, posts('/tickets', bug({ title: long(301) }))],
  ['a long text', 422, /200000 characters/, posts('/tickets', bug({ body: long(200_001) }))],
  ['a long label', 422, /60 characters/, onTicket('PATCH', '', { labels: [long(61)] }), 'staff'],
  ['a long search', 422, /500/, sends('GET', `/tickets?q=${long(501)}`)],
  [
    'a large bulk edit',
    422,
    /500/,
    sends('PATCH', '/tickets', { numbers: times(501, (n) => n + 1), edit: {} }),
    'staff',
  ],
  ['comments', 429, /300 in 10 minutes/, repeats(299, onTicket('POST', '/comments', { body: 'Again' }))],
  ['votes', 429, /300 in 10 minutes/, repeats(300, onTicket('PUT', '/vote'))],
  ['exports', 429, /120 in 10 minutes/, repeats(120, sends('GET', '/tickets/export?q=nothing'))],
  ['a large import', 413, /500 MB/, streams('POST', '/api/v1/tickets/import', 501 * MEGABYTE), 'staff'],
  ['a deep import', 422, /neither/, posts('/tickets/import', `${'['.repeat(1e6)}${']'.repeat(1e6)}`), 'staff'],

  ['an endless upload', 413, /256 MB/, streams('POST', '/api/v1/attachments')],
  ['a large attachment', 413, /100 MB/, attaches('a.log', () => Buffer.alloc(101 * MEGABYTE, 'a'))],
  ['a gzip that grows', 413, /100 MB/, attaches('a.log.gz', () => gzipOf(4000))],
  ['a zip that grows', 413, /100 MB/, attaches('a.zip', () => zipClaiming(['a.log'], 1000))],
  ['a zip in a zip', 422, /\.zip file/, attaches('a.zip', () => zipOf({ 'b.zip': zipOfMany(1) }))],
  ['many attachments', 413, /limit is 20/, posts('/attachments', formOfFiles(...times(21, (n) => [`${n}.log`, 'a'])))],
  [
    'many pixels',
    413,
    /100 megapixels/,
    attaches('a.png', () =>
      sharp({ create: { width: 10_001, height: 10_000, channels: 3, background: 'red' } })
        .png({ compressionLevel: 1 })
        .toBuffer(),
    ),
  ],
  [
    'uploads of attachments',
    429,
    /200 in 10 minutes/,
    repeats(
      200,
      attaches('a.log', () => ''),
    ),
  ],

  ['a large board', 413, /256 MB/, streams('POST', '/api/v1/boards', 300 * MEGABYTE)],
  [
    'many fields',
    422,
    /10,000 files/,
    posts('/boards', () => formOf(Object.fromEntries(times(10_001, (n) => [n, n])))),
  ],
  ['many components', 413, /2,000,000/, shares('a.partialworld', () => saveClaiming('components', 2_000_001))],
  ['many wires', 413, /5,000,000/, shares('a.partialworld', () => saveClaiming('wires', 5_000_001))],
  ["a board's zip that grows", 413, /1,024 MB/, shares('a.zip', () => zipClaiming(['data.partialworld'], 1025))],
  ["many files in a board's zip", 413, /20,000/, shares('a.zip', () => zipOfMany(20_001))],
  ['uploads of boards', 429, /300 in 10 minutes/, repeats(300, posts('/boards', 'no form'))],
  [
    'boards of one account',
    413,
    /2000 boards/,
    async (me, portal) => {
      await addBoard(me);
      portal.copyLastRow('Board', 1999, { id: 'id || n' });
      return shares('a.partialworld', () => SAVE)(me);
    },
  ],
  [
    'versions of a board',
    413,
    /500 versions/,
    async (me, portal) => {
      const { id } = await addBoard(me);
      portal.copyLastRow('BoardVersion', 499, { number: 'number + n' });
      return posts(`/boards/${id}/versions`, formOfFiles(['a.partialworld', SAVE]))(me);
    },
  ],
  [
    'reports',
    429,
    /60 in 10 minutes/,
    async (me) => repeats(60, posts(`/boards/${(await addBoard(me)).id}/reports`, { reason: 'Spam' }))(me),
  ],
  [
    'published scripts',
    413,
    /1,000,000 characters/,
    repeats(5, (me) => (count) => me.call('PUT', `/api/v1/scripts/Mod.P${count}`, { source: `// ${long(199_000)}` })),
    'staff',
  ],

  ['a large library', 413, /8 GB/, streams('POST', '/api/v1/instruments', 9000 * MEGABYTE)],
  ['many files in a library', 413, /50000 files/, sendsZip(() => zipOfMany(50_001))],
  ['a library that grows', 413, /100 times/, sendsZip(() => zipClaiming(['a.sfz', 'a.wav'], 500))],
  ['an endless sample', 413, /512 MB/, async (me, portal) => streams('PUT', await fileOfInstrument(me))(me, portal)],
  [
    'a long path',
    422,
    /1000 characters/,
    async (me, portal) => streams('PUT', await fileOfInstrument(me, long(1001)), 9)(me, portal),
  ],
  ['uploads of instruments', 429, /300 in 10 minutes/, repeats(300, (me) => () => newInstrument(me))],
  [
    'instruments of one account',
    413,
    /500 uploads/,
    async (me, portal) => {
      await newInstrument(me);
      portal.copyLastRow('InstrumentUpload', 499, { id: 'id || n' });
      return () => newInstrument(me);
    },
  ],

  ['a board past the quota', 413, /make room/, withoutRoom(shares('a.partialworld', () => SAVE))],
  ['an attachment past the quota', 413, /make room/, withoutRoom(attaches('a.log', () => 'a'))],
  ['a library past the quota', 413, /make room/, withoutRoom(sendsZip(() => zipOfMany(1)))],
];
