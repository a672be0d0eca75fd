import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUCKET_REQUESTS } from './format/bucket';
import { buckets } from './format/collections';
import { importLogs } from './import-logs';
import { madeUpLines, report, storedRequests, useLogs } from './logs.fixture';
import { forgetSource } from './sources';

const { path, write, ingest, warn } = useLogs();
const common = madeUpLines(9000);
const generic = common.map((line) => line.replace(/ \d+ "[^"]*" "[^"]*" \d+ms/, ''));
const [x, y, z] = ['x', 'y', 'z'].map((name) => generic[0].replace('GET /', `GET /${name}`));
const later = generic[50];
const rounds = (count) => Array(count).fill([x, x, y]).flat();

describe.each([
  ['common', common],
  ['genericCLF', generic],
])('%s', (_format, lines) => {
  const parts = (...ranges) => ranges.flatMap(([from, to]) => lines.slice(from, to));

  test.each([
    ['a log and its tail', [parts([0, 9000]), parts([4000, 9000])]],
    ['a log and three lines of its middle', [parts([0, 9000]), parts([5000, 5003])]],
    ['a piece that begins on the last line of a bucket', [parts([0, 5000]), parts([BUCKET_REQUESTS - 1, 9000])]],
    ['pieces that overlap', [parts([0, 3000]), parts([2990, 8000]), parts([7000, 9000])]],
    ['two logs and both in one', [parts([0, 4500]), parts([4500, 9000]), parts([0, 9000])]],
    [
      'the newest log first, on two days',
      [parts([4000, 4500], [0, 4000]), parts([8000, 9000], [4000, 8000], [0, 4000])],
    ],
    ['the newest log first, twice a day', [parts([4000, 8500], [0, 4000]), parts([4000, 9000], [0, 4000])]],
  ])('%s are stored once, in either order', async (_what, pieces) => {
    await ingest(lines);
    const whole = await report();
    for (const order of [pieces, pieces.toReversed()]) {
      await (await buckets()).deleteMany({});
      for (const piece of order) await ingest(piece);
      expect(await report()).toEqual(whole);
      expect(await ingest(lines)).toMatchObject({ added: 0 });
    }
  });
});

test('racing imports of any pieces of a log end with each request once', async () => {
  const piece = fc.tuple(fc.nat(8999), fc.oneof(fc.nat(3), fc.nat(9000)));
  const property = fc.asyncProperty(fc.array(piece, { minLength: 2, maxLength: 4 }), async (pieces) => {
    await (await buckets()).deleteMany({});
    const taken = pieces.map(([from, more]) => common.slice(from, from + 1 + more));
    const results = await Promise.all(taken.map((lines) => ingest(lines)));
    const { size } = new Set(taken.flat());
    expect([await storedRequests(), results.reduce((sum, { added }) => sum + added, 0)]).toEqual([size, size]);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

test('a prefix does not hide that lines are known', async () => {
  await ingest(common.slice(0, 50));
  expect(await ingest(common.slice(40, 60).map((line) => `traefik-1  | ${line}`))).toMatchObject({ added: 10 });
});

test.each([
  ['on both sides of a rotation', [y, x], [x, z], 4],
  ['in a flood on both sides of a rotation', [y, ...Array(1000).fill(x)], [...Array(1000).fill(x), z], 2002],
  ['in rounds on both sides of a rotation', [z, ...rounds(1400)], [...rounds(300), later], 5102],
  ['in the logs of two proxies', [y, x, x, y], [z, x, x, z], 8],
  ['of which an overlap holds only some', [z, later, x, x], [later, x, x, x], 5],
])('identical lines %s are as many requests', async (_where, first, second, requests) => {
  for (const log of [first, second, first, second]) await ingest(log);
  expect(await storedRequests()).toBe(requests);
});

test('forgetting a source takes what it added, and an overlapping log then gives back its share', async () => {
  const [older, newer] = [write(common.slice(0, 6000), 'older.log'), write(common.slice(1000), 'newer.log')];
  await importLogs([older, newer], { warn });
  expect(await forgetSource(path('older.log'))).toMatchObject({ requests: 6000 });
  expect(await importLogs([newer], { warn })).toMatchObject({ added: 5000, known: 3000 });
  expect(await forgetSource(path('newer.log'))).toMatchObject({ requests: 8000 });
});
