import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { allocateComponents } from '@/circuit/save/save';
import { writeSave } from '@/circuit/save/write-save';
import { database } from '@/platform/database/client';
import { addMember } from '@/testing/members';
import { checkUpload } from './check-upload';
import { deleteBoard, deleteVersion } from './delete-board';
import { filesOf, saveOf, upload, useGallery } from './gallery.fixture';
import { withThread } from './limited-thread';
import { getVersion } from './read-boards';
import { findBoardFile } from './read-files';
import { restoreBoard, takeDownBoard } from './take-down';
import { uploadBoard, uploadVersion } from './upload-board';

const storedFiles = useGallery();

const read = async (id, kind, version = undefined) =>
  new Uint8Array(await (await findBoardFile(null, id, kind, version)).read());

const plainPng = (side, background) =>
  sharp({ create: { width: side, height: side, channels: 3, background } })
    .png()
    .toBuffer();

async function middlePixel(id) {
  const picture = sharp(await read(id, 'picture'));
  expect(await picture.metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  return [...(await picture.extract({ left: 600, top: 315, width: 1, height: 1 }).raw().toBuffer())];
}

test('a bare save is unlisted under an unguessable id, is drawn, and comes back byte for byte', async () => {
  const save = new BoardBuilder(1, 1, 0x00ff00).toBytes();
  const board = await upload(await addMember('tester'), { 'C:\\saves\\Zähler v1.2.PartialWorld': save });
  expect(board).toMatchObject({ visibility: 'unlisted', title: 'Zähler v1.2', warnings: [] });
  expect(board.id).toMatch(/^[a-z0-9]{16}$/);
  expect(await read(board.id, 'file')).toEqual(save);
  expect((await getVersion(null, board.id, 1)).parts).toEqual({ 'MHG.CircuitBoard': 1 });
  expect(await middlePixel(board.id)).toEqual([0, expect.toSatisfy((green) => green > 128), 0]);
});

test.each(['folder', 'zip'])("a %s gives its text and thumbnail, and its players' names are not kept", async (kind) => {
  const folder = {
    'ALU/data.partialworld': saveOf('adder'),
    'ALU/meta.succ': strToU8('Title: My ALU\r\nDescription: It adds.\r\nTags:\r\n    - Maths\r\n    - 4-Bit\r\n'),
    'ALU/images/thumbnail.png': await plainPng(400, '#ff00ff'),
    'ALU/players/Secretname.succ': strToU8('Name: Secretname'),
  };
  const board = await upload(await addMember('tester'), kind === 'zip' ? { 'a.zip': zipSync(folder) } : folder);
  expect(board).toMatchObject({ title: 'My ALU', description: 'It adds.', tags: ['4-bit', 'maths'] });
  expect(await middlePixel(board.id)).toEqual([255, 0, 255]);
  expect(Object.keys(unzipSync(await read(board.id, 'file'))).sort()).toEqual(
    ['data.partialworld', 'images/thumbnail.png', 'meta.succ'].map((name) => `My ALU/${name}`),
  );
  expect(storedFiles().filter((path) => readFileSync(path).includes('Secretname'))).toEqual([]);
});

test.each([
  ['grey', (image) => image.toColourspace('b-w')],
  ['16 bits deep', (image) => image.toColourspace('rgb16')],
])('a thumbnail that is %s is used', async (_, change) => {
  const thumbnail = await change(sharp(await plainPng(400, '#fff'))).toBuffer();
  const files = { 'data.partialworld': saveOf('adder'), 'images/thumbnail.png': thumbnail };
  expect(await middlePixel((await upload(await addMember('tester'), files)).id)).toEqual([255, 255, 255]);
});

test('a save with no parts has a blank picture', async () => {
  const save = { ...new BoardBuilder(1, 1).toSave(), components: allocateComponents(0, new Uint8Array()) };
  const board = await upload(await addMember('tester'), { 'data.partialworld': writeSave(save) });
  expect(board).toMatchObject({ title: 'Untitled board', components: 0, warnings: [] });
  expect(Math.min(...(await middlePixel(board.id)))).toBeGreaterThan(200);
});

test('a netlist is stored as a save', async () => {
  const board = await upload(await addMember('tester'), { 'not.bench': 'INPUT(a)\nOUTPUT(y)\ny = NOT(a)\n' });
  expect(board).toMatchObject({ title: 'not', versions: [{ extension: 'partialworld' }] });
});

test('given text wins, and overlong meta text or a bad thumbnail costs only a warning', async () => {
  const owner = await addMember('tester');
  for (const thumbnail of [await plainPng(4100, '#f0f'), (await plainPng(400, '#f0f')).subarray(0, 90)]) {
    const files = {
      'data.partialworld': saveOf('adder'),
      'meta.jecs': `Title: ${'long '.repeat(40)}\nDescription: theirs`,
      'images/thumbnail.png': thumbnail,
    };
    const board = await upload(owner, files, { description: 'mine' });
    expect(board).toMatchObject({ title: 'long '.repeat(24).trim(), description: 'mine' });
    expect(board.warnings).toEqual([expect.stringContaining('thumbnail'), expect.stringContaining('title was cut')]);
    expect(await read(board.id, 'picture')).toEqual(await read('adder', 'picture'));
  }
});

test.each([
  ['empty', () => new Uint8Array(), /empty/],
  ['cut short', () => saveOf('counter').slice(0, 700), /cut short/],
  ['a text file', () => 'Title: my board, which is not a save at all', /not a Logic World/],
])('a file that is %s is refused with its cause, and nothing is stored', async (_, bytes, cause) => {
  const before = [storedFiles(), await database().board.count()];
  await expect(upload(await addMember('tester'), { 'data.partialworld': bytes() })).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringMatching(cause),
  });
  expect([storedFiles(), await database().board.count()]).toEqual(before);
});

test.each([
  [{ seconds: 0, megabytes: 2048 }, /0 seconds/],
  [{ seconds: 60, megabytes: 4 }, /4 MB of memory/],
])('a check that passes the limits %j is stopped', async (limits, cause) => {
  const gates = Array.from({ length: 100_000 }, (_, gate) => `g${gate + 1} = NOT(g${gate})`);
  const files = filesOf({ 'long.bench': `INPUT(g0)\nOUTPUT(g1)\n${gates.join('\n')}` });
  await expect(checkUpload('anyone', files, limits)).rejects.toThrow(cause);
  expect(await checkUpload('anyone', filesOf({ next: saveOf('adder') }))).toMatchObject({
    title: 'next',
    warnings: [],
  });
});

test("one account's slow uploads do not hold up those of others, and each gets its own picture", async () => {
  let finish = () => {};
  const slow = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const held = [1, 2, 3].map(() => withThread('slow account', () => slow));
  const owners = [await addMember('tester'), await addMember('tester'), await addMember('tester')];
  const boards = await Promise.all(
    owners.map((owner, index) => upload(owner, { a: new BoardBuilder(1, 1, 0xff0000 >> (8 * index)).toBytes() })),
  );
  for (const [index, { id }] of boards.entries()) expect((await middlePixel(id)).findIndex(Boolean)).toBe(index);
  finish();
  await Promise.all(held);
});

test("a visitor's upload is refused before it is read", async () => {
  await expect(uploadBoard(null, () => expect.unreachable())).rejects.toMatchObject({ kind: 'signedOut' });
});

test('slow work gives way to a waiting upload, and is then done anew', async () => {
  let finish = () => {};
  const slow = new Promise<string>((resolve) => {
    finish = () => resolve('done');
  });
  const held = ['one', 'two', 'three'].map((account) => withThread(account, () => slow, { quickSeconds: 0 }));
  expect(await upload(await addMember('tester'))).toMatchObject({ version: 1 });
  finish();
  expect(await Promise.all(held)).toEqual(['done', 'done', 'done']);
});

test('a file that was taken down does not come back from that account, until the board is restored', async () => {
  const [owner, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];
  const [{ id }, clean] = [await upload(owner), await upload(owner, { a: new BoardBuilder(3, 3).toBytes() })];
  const asVersion = () => uploadVersion(owner, clean.id, async () => ({ file: filesOf({ b: saveOf('adder') }) }));
  await takeDownBoard(staff, id, { reason: 'Stolen' });
  await expect(upload(owner)).rejects.toThrow('took down');
  await expect(asVersion()).rejects.toThrow('took down');
  await upload(other);
  await restoreBoard(staff, id);
  await deleteBoard(owner, (await upload(owner)).id);
  await takeDownBoard(staff, id, { reason: 'Stolen after all' });
  await deleteBoard(owner, id);
  await expect(upload(owner, { 'renamed.partialworld': saveOf('adder') })).rejects.toThrow('took down');
});

test('versions share a link and stay readable, and deleting frees only files that nothing else has', async () => {
  const [owner, before] = [await addMember('tester'), storedFiles()];
  const { id } = await upload(owner, { 'first.partialworld': saveOf('counter') });
  const addVersion = (example) => uploadVersion(owner, id, async () => ({ file: filesOf({ a: saveOf(example) }) }));
  await Promise.all([addVersion('music-box'), addVersion('counter')]);
  expect(await read(id, 'file', 1)).toEqual(saveOf('counter'));
  expect(await read(id, 'file', 2)).toEqual(saveOf('music-box'));
  expect((await findBoardFile(null, id, 'file')).saveName).toBe('first v3.partialworld');
  expect(storedFiles()).toHaveLength(before.length + 6);

  await expect(deleteVersion(owner, id, 3)).rejects.toThrow(/newest/);
  await deleteVersion(owner, id, 1);
  await deleteVersion(owner, id, 2);
  for (const gone of [1, 4, '0', '-1', '3x']) await expect(read(id, 'file', gone)).rejects.toThrow(/no such/);
  expect(storedFiles()).toHaveLength(before.length + 3);

  const [twin] = await Promise.all([upload(owner, { a: saveOf('counter') }), deleteBoard(owner, id)]);
  expect(await read(twin.id, 'file')).toEqual(saveOf('counter'));
  await deleteBoard(owner, twin.id);
  expect(storedFiles()).toEqual(before);
});
