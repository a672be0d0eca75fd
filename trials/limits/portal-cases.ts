import sharp from 'sharp';
import { callerAt, formOf } from '@/e2e/portal-calls';
import {
  acts,
  addBoard,
  attaches,
  besides,
  bug,
  fileOfInstrument,
  fills,
  JSON_TYPE,
  long,
  newInstrument,
  onBoard,
  onTicket,
  openStream,
  posts,
  repeats,
  sends,
  sendsZip,
  shares,
  streams,
  withoutRoom,
} from './calls';
import { MEGABYTE, PASSWORD } from './capped-portal';
import { formOfFiles, gzipOf, SAVE, saveClaiming, times, zipClaiming, zipOf, zipOfMany } from './oversized';

const ROWS = 'A,B\n1,1';
const setNamed = (count) => `/data-sets/${count}`;
/** A copy of the last data set that claims to be that large. */
const withSetOf = (megabytes, where) => async (me, portal) => {
  const call = await fills(
    'DataSet',
    1,
    { name: "'large'", characters: megabytes * MEGABYTE },
    onBoard('PUT', setNamed, ROWS),
  )(me, portal);
  return where === 'here' ? call : onBoard('PUT', setNamed, ROWS)(me);
};
const visits = (address, make) => (_, portal) => make(callerAt(portal.url, { 'x-forwarded-for': address }), portal);

/** What is tried, the status, what the answer says, the case, and the role if it is not a tester's. */
export const PORTAL_CASES = [
  ['a long query', 431, /^$/, sends('GET', `/tickets?q=${long(17_000)}`)],
  ['endless JSON', 413, /1 MB/, streams('POST', '/api/v1/search/similar')],
  ['deep JSON', 422, /32 deep/, posts('/tickets', `${'['.repeat(400_000)}${']'.repeat(400_000)}`)],
  ['many faults', 422, /^.{1,9000}$/, posts('/tickets', bug({ attachments: times(200_000, () => 1) }))],
  ['a large form', 413, /1 MB/, streams('POST', '/sign-in', 2 * MEGABYTE)],
  ['a long page of a list', 422, /200/, sends('GET', '/boards?limit=201')],
  [
    "a network's event streams",
    429,
    /100 at once/,
    besides(100, ({ url }) => openStream(url, '198.51.100.1'), visits('198.51.100.1', sends('GET', '/tickets/live'))),
  ],
  [
    "all visitors' event streams",
    429,
    /2000 at once/,
    besides(
      2000,
      ({ url }, n) => openStream(url, `203.0.113.${n % 20}`),
      visits('198.51.100.2', sends('GET', '/tickets/live')),
    ),
  ],

  ['a long name', 422, /60 characters/, sends('PATCH', '/people/me', { name: long(61) })],
  ['a long address', 422, /254/, posts('/people', { email: `${long(250)}@example.com`, role: 'tester' }), 'admin'],
  [
    'reset mails from a network',
    429,
    /30 in 60 minutes/,
    repeats(30, (me) => (count) => me.call('POST', '/api/v1/people/password-mail', { email: `${count}@example.com` })),
  ],
  ['a long invitation', 422, /365/, posts('/people/invitations', { days: 366 }), 'admin'],
  ["exports of one's own data", 429, /10 in 60 minutes/, repeats(10, sends('GET', '/people/me/export'))],
  ["a long invitation's note", 422, /100/, posts('/people/invitations', { note: long(101) }), 'admin'],
  [
    "a long ban's reason",
    422,
    /300/,
    async (me, portal) => sends('PUT', `/people/${(await portal.member()).id}/ban`, { reason: long(301) })(me),
    'admin',
  ],
  ["a long report's reason", 422, /2000/, onBoard('POST', () => '/reports', { reason: long(2001) })],
  [
    "a long version's note",
    422,
    /300/,
    onBoard('POST', () => '/versions', formOf({ file: new File([SAVE], 'a.partialworld'), note: long(301) })),
  ],
  [
    'a long credit',
    422,
    /1000/,
    (me) => () => me.call('POST', '/api/v1/instruments', { title: 'Kit', credit: long(1001) }, JSON_TYPE),
  ],
  ['a long retention', 422, /36500/, sends('PUT', '/admin/retention', { days: 36_501 }), 'admin'],
  [
    'sites',
    413,
    /200 sites/,
    repeats(200, (me) => (count) => me.call('POST', '/api/v1/admin/sites', { host: `site${count}.example` })),
    'admin',
  ],
  [
    'services',
    200,
    /50 services/,
    repeats(
      50,
      acts('saveServiceAction', (count) => ({ name: count, by: 'router', value: count })),
    ),
    'staff',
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
  ['many labels at once', 422, /100/, onTicket('PATCH', '', { labels: times(101, String) }), 'staff'],
  [
    'many labels on a ticket',
    422,
    /at most 200/,
    async (me) => {
      const { number } = await me.api('POST', '/tickets', bug());
      const add = (count) =>
        me.call('PATCH', `/api/v1/tickets/${number}`, { addLabels: times(100, (n) => `${count}-${n}`) });
      return repeats(2, () => add)(me);
    },
    'staff',
  ],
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
  [
    'zips that grow together',
    413,
    /256 MB/,
    posts('/attachments', () => {
      const zip = zipOf({ 'a.log': Buffer.alloc(90 * MEGABYTE, 'a line\n') });
      return formOfFiles(...times(20, (n) => [`${n}.zip`, zip]));
    }),
  ],
  [
    'many attachments on a ticket',
    422,
    /20 files/,
    posts('/tickets', bug({ attachments: times(21, (n) => `file-${n}`) })),
  ],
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
  ["a board's long title", 422, /120 characters/, onBoard('PATCH', () => '', { title: long(121) })],
  ["a board's long description", 422, /20000 characters/, onBoard('PATCH', () => '', { description: long(20_001) })],
  ["a board's many tags", 422, /20/, onBoard('PATCH', () => '', { tags: times(21, (n) => `tag${n}`) })],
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

  [
    'many published scripts',
    413,
    /2000 scripts/,
    fills(
      'PublishedScript',
      1999,
      { typeId: 'typeId || n' },
      (me) => (count) => me.call('PUT', `/api/v1/scripts/Mod.Q${count}x`, { source: '// a' }),
    ),
    'staff',
  ],
  [
    "edits of a board's scripts",
    429,
    /300 in 10 minutes/,
    repeats(
      300,
      onBoard('PUT', () => '/scripts/Mod.Part', { source: '// a' }),
    ),
  ],

  [
    'a large data set',
    413,
    /8 MB/,
    async (me, portal) => streams('PUT', `/api/v1/boards/${(await addBoard(me)).id}/data-sets/a`)(me, portal),
  ],
  ["a data set's long name", 422, /80 characters/, onBoard('PUT', () => setNamed(long(81)), ROWS)],
  [
    'data sets of a board',
    413,
    /50 data sets/,
    fills('DataSet', 49, { name: "'copy' || n" }, onBoard('PUT', setNamed, ROWS)),
  ],
  ["the size of a board's data sets", 413, /16 MB/, withSetOf(16, 'here')],
  ["the size of an account's data sets", 413, /128 MB/, withSetOf(128, 'elsewhere')],
  ['writes of data sets', 429, /300 in 10 minutes/, repeats(300, onBoard('PUT', setNamed, ''))],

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
  ['a data set past the quota', 413, /make room/, withoutRoom(onBoard('PUT', setNamed, ROWS))],
  [
    'a file that would fill the disk',
    503,
    /nearly full/,
    async (me, portal) => {
      portal.sqlite.prepare('INSERT INTO StorageQuota VALUES (?, 1000000)').run(me.id);
      return streams('PUT', await fileOfInstrument(me), 1e15)(me, portal);
    },
  ],
  ['a library past the quota', 413, /make room/, withoutRoom(sendsZip(() => zipOfMany(1)))],
];
