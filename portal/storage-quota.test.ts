import { expect, test } from 'vitest';
import { listStorage, setDefaultQuotas, setQuota, storageOf } from '@/accounts/storage';
import { OPERATOR } from '@/accounts/viewer';
import { storeDataSet } from '@/gallery/data-sets/write-data-set';
import { deleteBoard } from '@/gallery/delete-board';
import { saveOf, upload, useGallery } from '@/gallery/gallery.fixture';
import { createUpload } from '@/gallery/instruments/create-upload';
import { putFile } from '@/gallery/instruments/put-file';
import { addMember } from '@/testing/members';
import { prepareFiles } from '@/tracker/attachments/prepare';
import { uploadAttachments } from '@/tracker/attachments/upload';

useGallery();

const BYTES = saveOf('adder').length;
const attach = (member) =>
  uploadAttachments(member, () => prepareFiles([{ name: 'a.log', bytes: Buffer.alloc(BYTES, 'a ') }]));
const addSample = (member, id, path) =>
  putFile(member, id, path, new Request('http://portal.test', { method: 'PUT', body: Buffer.alloc(BYTES) }));

test('boards, attachments and instruments share one quota, also when they come at once', async () => {
  const owner = await addMember('tester');
  await setQuota(OPERATOR, owner.id, { gigabytes: (4.5 * BYTES) / 2 ** 30 });
  const { id } = await createUpload(owner, { title: 'Kit' });
  const board = await upload(owner);
  const results = await Promise.allSettled(
    ['a', 'b', 'c', 'd'].flatMap((name) => [upload(owner), attach(owner), addSample(owner, id, name)]),
  );
  expect(results.flatMap(({ reason }) => reason?.kind ?? [])).toEqual(Array(9).fill('tooLarge'));
  expect((await storageOf(owner, owner.id)).usedBytes).toBe(4 * BYTES);
  await expect(upload(owner)).rejects.toThrow('Delete some to make room');
  await deleteBoard(owner, board.id);
  await attach(owner);
});

test('data sets count towards it, and one can still be replaced when it is full', async () => {
  const owner = await addMember('tester');
  const { id } = await upload(owner);
  const store = (name) => storeDataSet(owner, id, name, async () => new Blob(['A,B\n1,1']));
  await store('first');
  const { usedBytes } = await storageOf(owner, owner.id);
  expect(usedBytes).toBeGreaterThan(BYTES);
  await setQuota(OPERATOR, owner.id, { gigabytes: usedBytes / 2 ** 30 });
  await expect(store('second')).rejects.toThrow('make room');
  await store('first');
});

test('files of an instrument that are all sent at once wait their turn', async () => {
  const owner = await addMember('tester');
  const { id } = await createUpload(owner, { title: 'Kit' });
  await Promise.all(Array.from({ length: 40 }, (_, index) => addSample(owner, id, `${index}.wav`)));
  expect((await storageOf(owner, owner.id)).instruments).toBe(40 * BYTES);
});

test("a person's quota goes before their role's, and only admins set or list them", async () => {
  const [tester, staff] = [await addMember('tester'), await addMember('staff')];
  await setDefaultQuotas(OPERATOR, { tester: '0' });
  await expect(attach(tester)).rejects.toThrow('up to 0 MB');
  await attach(staff);
  await setQuota(OPERATOR, tester.id, { gigabytes: '1' });
  await attach(tester);
  expect(await setQuota(OPERATOR, tester.id, { gigabytes: '' })).toMatchObject({ quotaBytes: 0, usedBytes: BYTES });
  for (const gigabytes of [-1, 'lots', undefined]) {
    await expect(setQuota(OPERATOR, tester.id, { gigabytes })).rejects.toMatchObject({ kind: 'invalid' });
  }
  for (const call of [listStorage, setDefaultQuotas, setQuota, storageOf]) {
    await expect(call(staff, tester.id, {})).rejects.toMatchObject({ kind: 'forbidden' });
  }
});
