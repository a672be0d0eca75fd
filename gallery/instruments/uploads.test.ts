import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { setQuota } from '@/accounts/storage';
import { OPERATOR } from '@/accounts/viewer';
import { resolverOf } from '@/audio/assignments';
import { dataFolder } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import { DAY_MS } from '@/platform/days';
import { useDataFolder } from '@/testing/data-folder';
import { addMember } from '@/testing/members';
import { assign, listAssignments, unassign } from './assignments';
import { deleteUpload, editUpload } from './change-upload';
import { createUpload, uploadZip } from './create-upload';
import { putFile } from './put-file';
import { findFile, getUpload, listUploads } from './read-uploads';
import { sweepInstruments } from './sweep';

const data = useDataFolder();
let owner, other, staff;
beforeAll(async () => {
  [owner, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];
});

const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, x]) => [path, typeof x === 'string' ? strToU8(x) : x])));
const requestOf = (body, query = '', headers = {}) =>
  new Request(`http://localhost/?${query}`, { method: 'POST', body, headers });
const upload = (files, query = '') => uploadZip(owner, requestOf(zipOf(files), query));
const textOf = async (viewer, id, path) => readFileSync((await findFile(viewer, id, path)).diskPath, 'utf8');
const shelf = () => readdirSync(dataFolder('instruments')).sort();
const refused = (promise, kind, message = /./) =>
  expect(promise).rejects.toMatchObject({ kind, message: expect.stringMatching(message) });

test('a zip keeps its instruments and samples, found in any case, and loses its litter', async () => {
  const { id, title, files } = await upload({
    'Set\\': '',
    'Set\\Harp.sfz': 'harp',
    'Set/Bells.SFZ': 'bells',
    'Set/Samples/C#4 soft.wav': 'upper',
    'Set/Samples/c#4 soft.wav': 'lower',
    'Set/Ce\u0301leste 100%.wav': 'accent',
    '__MACOSX/Set/._Harp.sfz': 'litter',
    'Set/.DS_Store': 'litter',
  });
  expect(title).toBe('Set');
  expect(files.map(({ path }) => path)).toEqual([
    'Set/Bells.SFZ',
    'Set/Céleste 100%.wav',
    'Set/Harp.sfz',
    'Set/Samples/C#4 soft.wav',
    'Set/Samples/c#4 soft.wav',
  ]);
  expect(await textOf(owner, id, 'Set/Samples/c#4 soft.wav')).toBe('lower');
  expect(await textOf(owner, id, 'Set/Samples/C#4 soft.wav')).toBe('upper');
  expect(await textOf(owner, id, 'set\\CÉLESTE 100%.WAV')).toBe('accent');
});

test('a bad zip is refused with its cause, and leaves nothing', async () => {
  const before = shelf();
  const send = (bytes) => uploadZip(owner, requestOf(bytes));
  for (const path of ['../up.wav', 'a\\..\\..\\up.wav', '/root.wav', 'C:\\drive.wav']) {
    await refused(upload({ 'a.sfz': 'x', [path]: 'x' }), 'invalid', /leaves the upload/);
  }
  await refused(upload({ 'a.wav': 'x', '__MACOSX/._a.sfz': 'x' }), 'invalid', /no .sfz file/);
  await refused(upload({ 'a/b.sfz': 'x', 'a\\b.sfz': 'y' }), 'invalid', /two files/);
  await refused(upload({ 'a.sfz': 'x', 'b.wav': new Uint8Array(65 * 2 ** 20) }), 'tooLarge', /100 times its size/);
  await refused(send(''), 'invalid', /not a zip/);
  await refused(send(zipOf({ 'a.sfz': 'x' }).subarray(0, 50)), 'invalid', /not a zip/);

  const understated = Buffer.from(zipOf({ 'b.wav': new Uint8Array(2 ** 20), 'a.sfz': 'x' }));
  understated.writeUInt32LE(10, 22);
  understated.writeUInt32LE(10, understated.indexOf('PK\x01\x02') + 24);
  await refused(send(understated), 'invalid', /"b.wav" cannot be unpacked/);

  const flipped = Buffer.from(zipSync({ 'a.sfz': strToU8('first'), 'b.wav': strToU8('whole') }, { level: 0 }));
  flipped.write('holes', flipped.indexOf('whole'));
  await refused(send(flipped), 'invalid', /"b.wav" cannot be unpacked/);
  expect(shelf()).toEqual(before);
  expect(readdirSync(join(data, '..'))).not.toContain('up.wav');
}, 30_000);

test('an upload and its files are seen only as its visibility says', async () => {
  const { id } = await upload({ 'Secret.sfz': 'secret' });
  const isListed = async (viewer) => (await listUploads(viewer, { page: 1, limit: 9, q: 'SECRET' })).total === 1;
  await refused(uploadZip(null, requestOf('')), 'signedOut');
  for (const viewer of [null, other]) {
    await refused(getUpload(viewer, id), 'notFound');
    await refused(findFile(viewer, id, 'Secret.sfz'), 'notFound');
  }
  expect(await textOf(staff, id, 'Secret.sfz')).toBe('secret');
  await refused(editUpload(staff, id, { visibility: 'public' }), 'forbidden');

  await editUpload(owner, id, { visibility: 'unlisted' });
  expect(await textOf(null, id, 'Secret.sfz')).toBe('secret');
  expect([await isListed(owner), await isListed(other), await isListed(null)]).toEqual([true, false, false]);
  await refused(putFile(other, id, 'Secret.sfz', requestOf('mine')), 'forbidden');
  await refused(deleteUpload(other, id), 'forbidden');

  await editUpload(owner, id, { visibility: 'public' });
  expect(await isListed(null)).toBe(true);
});

test('a stale edit is refused, and a file leaves the disk with the last upload that holds it', async () => {
  const before = shelf();
  const twin = await upload({ 'a.sfz': 'shared' });
  const { id } = await createUpload(owner, { title: 'By file' });
  const first = await putFile(owner, id, 'a.sfz', requestOf('first'));
  const edit = (text) => putFile(owner, id, 'a.sfz', requestOf(text, '', { 'If-Match': `"${first.hash}"` }));
  await edit('shared');
  await refused(edit('stale'), 'conflict');
  await refused(putFile(owner, id, '../a.sfz', requestOf('x')), 'invalid', /leaves the upload/);
  await deleteUpload(owner, twin.id);
  expect(await textOf(owner, id, 'a.sfz')).toBe('shared');
  expect(await getUpload(owner, id)).toMatchObject({ bytes: 6, fileCount: 1 });
  await deleteUpload(owner, id);
  expect(shelf()).toEqual(before);
});

test('a full account is refused', async () => {
  const { id } = await createUpload(other, { title: 'Full' });
  await database().instrumentUpload.update({ where: { id }, data: { bytes: 1 } });
  await setQuota(OPERATOR, other.id, { gigabytes: 0 });
  await refused(putFile(other, id, 'a.sfz', requestOf('x')), 'tooLarge', /up to 0 MB/);
  await refused(uploadZip(other, requestOf(zipOf({ 'a.sfz': 'x' }))), 'tooLarge', /up to 0 MB/);
});

test('staff assign a public upload to an id in any spelling, after which only they may change it', async () => {
  const { id } = await upload({ 'Own.sfz': 'x', 'a.wav': 'x' });
  const wanted = { gameId: 'tung.musicbox', uploadId: id, file: 'own.sfz' };
  await refused(assign(staff, wanted), 'invalid', /public/);
  await editUpload(owner, id, { visibility: 'public' });
  await refused(assign(owner, wanted), 'forbidden');
  await refused(assign(staff, { ...wanted, file: 'a.wav' }), 'invalid');
  for (const more of [{}, { gameId: 'Mod.Kazoo' }, { gameId: 'kick', key: 50 }, { gameId: 'Tung.Drums.Cowbell' }]) {
    await assign(staff, { ...wanted, ...more });
  }
  const resolved = async (instrument, note?) => resolverOf(await listAssignments())({ instrument, note });
  expect(await resolved('Tung.MusicBox', 70)).toMatchObject({ file: 'Own.sfz', key: 70 });
  expect(await resolved('Mod.Kazoo', 70)).toMatchObject({ file: 'Own.sfz', isKnown: true });
  expect(await resolved('Tung.Drums.BassDrum1')).toMatchObject({ file: 'Own.sfz', key: 50 });
  expect(await resolved('Tung.Drums.Cowbell')).toMatchObject({ file: 'Own.sfz', key: 56 });
  expect(await resolved('Tung.Flute', 70)).toMatchObject({ file: 'Flute.sfz' });

  await refused(putFile(owner, id, 'Own.sfz', requestOf('noise')), 'forbidden', /only staff/);
  await refused(editUpload(owner, id, { visibility: 'private' }), 'forbidden');
  await refused(unassign(owner, { gameId: 'Tung.MusicBox' }), 'forbidden');
  await unassign(staff, { gameId: 'Tung.MusicBox' });
  expect(await resolved('Tung.MusicBox', 70)).toMatchObject({ file: 'MusicBox.sfz' });
  await deleteUpload(staff, id);
  expect(await listAssignments()).toEqual([]);
});

test('what a crash left behind is swept after a day, and stored files are not', async () => {
  await upload({ 'kept.sfz': 'kept' });
  const stored = shelf();
  for (const name of ['half.part', 'f'.repeat(64)]) writeFileSync(join(dataFolder('instruments'), name), 'left');
  await sweepInstruments();
  expect(shelf()).toHaveLength(stored.length + 2);
  await sweepInstruments(new Date(Date.now() + 2 * DAY_MS));
  expect(shelf()).toEqual(stored);
});
