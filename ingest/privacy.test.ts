import fc from 'fast-check';
import { BSON } from 'mongodb';
import { expect, test } from 'vitest';
import messages from '@/app/messages/en/privacy.json';
import { mongo } from '@/platform/mongo/connection';
import { STORED_FIELDS } from './format/stored-fields';
import { redacted } from './lines/redact';
import { FIREFOX, jsonLine, useLogs } from './logs.fixture';

const { ingest } = useLogs();

const PRIVATE = /secret|198\.51\.100|203\.0\.113|2001:db8|Gecko/i;
const json = jsonLine({
  ClientAddr: '203.0.113.9:4711',
  ClientHost: '2001:db8::7, 198.51.100.7',
  ClientUsername: 'Secret Name',
  RequestPath: '/a;jsessionid=secret?token=secret&utm_source=news#secret',
  request_Authorization: 'Bearer secret',
  request_Cookie: 'id=secret',
  request_Referer: 'https://secret:secret@forum.example/secret?secret',
  'request_X-Secret': '1',
});
const text = `198.51.100.7 - Secret Name [02/Mar/2026:10:00:00 +0000] "GET /b?q=secret HTTP/1.1" 200 5 "https://a.example/?secret" "${FIREFOX}" 1 "www@file" "-" 4ms\n`;

async function storeEveryKind() {
  const mangled = [json, text].flatMap((line) => [`${line.slice(0, 150)}\n`, line.replace('2026', '1026')]);
  await ingest([json, text, ...mangled, json.replace('StartUTC', 'Secret')], { sites: ['example.com'] });
  const db = await mongo();
  const names = (await db.listCollections({ type: 'collection' }).toArray()).map(({ name }) => name);
  const collections = names.filter((name) => !name.startsWith('system.'));
  return Object.fromEntries(
    await Promise.all(collections.map(async (name) => [name, await db.collection(name).find().toArray()])),
  );
}

function fieldsIn(value, path) {
  if (Array.isArray(value)) return value.length > 0 ? value.flatMap((item) => fieldsIn(item, path)) : [];
  if (value?.constructor !== Object) return [path];
  return Object.entries(value).flatMap(([key, inner]) => fieldsIn(inner, path ? `${path}.${key}` : key));
}

test('no address, user name, cookie, token or query is anywhere in MongoDB', async () => {
  const stored = await storeEveryKind();
  expect(stored.rejections.flatMap(({ samples }) => samples)).toHaveLength(5);
  expect(stored.summaries).not.toEqual([]);
  expect(Buffer.from(BSON.serialize(stored)).toString('latin1')).not.toMatch(PRIVATE);
});

test('the privacy page lists every field that is stored, and no other', async () => {
  const stored = fieldsIn(await storeEveryKind(), '');
  const listed = Object.values(STORED_FIELDS).flatMap(Object.values).flat();
  const covers = (entry, field) => `${field}.`.startsWith(`${entry}.`);
  expect(stored.filter((field) => !listed.some((entry) => covers(entry, field)))).toEqual([]);
  expect(listed.filter((entry) => !stored.some((field) => covers(entry, field)))).toEqual([
    'buckets.coverage.elsewhere',
  ]);
  for (const [part, fields] of Object.entries(STORED_FIELDS))
    expect(Object.keys(messages[part])).toEqual(Object.keys(fields));
});

test('a sample keeps no value, however its line was mangled', () => {
  const piece = fc
    .tuple(fc.constantFrom(json, text), fc.nat(400), fc.nat(200))
    .map(([line, at, length]) => line.slice(at, at + length));
  const property = fc.property(fc.array(piece), (pieces) => {
    expect(redacted(pieces.join('')).replace(/"[\w-]+":/g, (key) => (/secret/i.test(key) ? key : ''))).toMatch(
      /^[x0"{}[\], …-]*$/,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the id of a board or an instrument, which opens an unlisted one, is masked', async () => {
  const paths = [
    '/boards/secret0123456789',
    '/api/v1/instruments/secret0123456789/file',
    '/api/v1/instruments/assignments',
  ];
  await ingest(paths.map((RequestPath) => jsonLine({ RequestPath })));
  const stored = await (await mongo()).collection('requests').distinct('path');
  expect(stored.sort()).toEqual(['/api/v1/instruments/:id/file', '/api/v1/instruments/assignments', '/boards/:id']);
});
