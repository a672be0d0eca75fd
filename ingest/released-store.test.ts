// released.fixture.json holds a log, and the key and bucket that version 0.1 stored for it.
import { BSON } from 'mongodb';
import { expect, test } from 'vitest';
import { mongo } from '@/platform/mongo/connection';
import { bucketBson } from './bucket-bson';
import { buckets, keys } from './format/collections';
import { madeUpLines, report, useLogs } from './logs.fixture';
import released from './released.fixture.json';

const { ingest } = useLogs();
const log = released.lines.map((line) => `${line}\n`);
const bucket = BSON.EJSON.deserialize(released.bucket);

test('what version 0.1 stored is reported, known again and grown', async () => {
  await (await keys()).insertOne(released.key);
  await (await buckets()).insertOne(bucket);
  expect(await report()).toMatchObject({ requests: 5, bytes: bucket.rollUp.bytes });
  expect(await ingest(log)).toMatchObject({ added: 0, known: 5 });
  expect(await (await mongo()).collection('requests').countDocuments()).toBe(5);
  expect(await ingest([...log, ...madeUpLines(3)])).toMatchObject({ added: 3, known: 5 });
});

test('the same log is stored today with the same ids, marks, visitors and values', async () => {
  await (await keys()).replaceOne({ _id: 'visitor' }, released.key, { upsert: true });
  await ingest(log);
  const { rollUp: _rollUp, ...expected } = bucket;
  expect(await (await buckets()).findOne()).toEqual({ ...expected, file: expect.any(String) });
});

test('a bucket is written as the driver would write it', () => {
  const { values, rows, ...rest } = bucket;
  const path = Array.from(
    { length: 4096 },
    (_, index) => ['', '/é€😀', '/a\0b', '/long'.repeat(9), '/\ud800'][index % 5],
  );
  const bytes = Array.from({ length: 4096 }, (_, index) => [0, -1, 2 ** 31 - 1, 2 ** 31, 2 ** 53][index % 5]);
  const odd = { ...rest, values: { ...values, path }, rows: { ...rows, bytes } };
  expect(bucketBson(odd).equals(BSON.serialize(odd))).toBe(true);
});
