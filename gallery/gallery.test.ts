import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { database } from '@/platform/database/client';
import { useDataFolder } from '@/testing/data-folder';
import { deleteBoard } from './delete-board';
import { findExample } from './example-boards';
import { getBoard, listOwnBoards, readBoardFile } from './read-boards';
import { renameBoard } from './rename-board';
import { MAX_GIGABYTES_AN_ACCOUNT, uploadBoard } from './upload-board';

const filesFolder = join(useDataFolder(), 'files');
const storedFiles = () => (existsSync(filesFolder) ? readdirSync(filesFolder) : []);
const saveOf = (id) => findExample(id).bytes;

function member(role = 'tester') {
  const id = randomUUID();
  return database().user.create({ data: { id, name: role, email: `${id}@example.com`, role } });
}

const upload = (viewer, bytes, name = 'data.partialworld', title = undefined) =>
  uploadBoard(viewer, async () => ({ file: new File([bytes], name), title }));

test('an upload gets an unguessable id, and comes back byte for byte', async () => {
  const owner = await member();
  const board = await upload(owner, saveOf('counter'));
  expect(board).toMatchObject({ id: expect.stringMatching(/^[a-z0-9]{16}$/), visibility: 'unlisted' });
  expect(await getBoard(board.id)).toEqual(board);
  expect(new Uint8Array((await readBoardFile(board.id)).bytes)).toEqual(saveOf('counter'));
  expect(await listOwnBoards(owner)).toEqual([board]);
  expect(await listOwnBoards(await member('admin'))).toEqual([]);
});

test.each([
  ['C:\\saves\\Zähler v1.2.PartialWorld', undefined, 'Zähler v1.2', 'Zähler v1.2.partialworld'],
  ['really a subassembly.logicworld', '  ', 'really a subassembly', 'really a subassembly.partialworld'],
  ['two\r\nlines', ' My\nALU ', 'My ALU', 'two lines.partialworld'],
  ['.partialworld', undefined, 'board', 'board.partialworld'],
])('the file %j with the title %j is named sensibly', async (name, given, title, fileName) => {
  expect(await upload(await member(), saveOf('counter'), name, given)).toMatchObject({ title, fileName });
});

test.each([
  ['empty', () => new Uint8Array(), /empty/],
  ['cut short', () => saveOf('counter').slice(0, 700), /cut short/],
  ['a text file', () => 'Title: my board, which is not a save at all', /not a Logic World/],
])('a file that is %s is refused with its cause, and nothing is stored', async (_, bytes, cause) => {
  const [owner, before] = [await member(), storedFiles()];
  await expect(upload(owner, bytes())).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringMatching(cause),
  });
  expect(await listOwnBoards(owner)).toEqual([]);
  expect(storedFiles()).toEqual(before);
});

test("a visitor's upload is refused before it is read", async () => {
  await expect(uploadBoard(null, () => expect.unreachable())).rejects.toMatchObject({ kind: 'signedOut' });
});

test('a full account is refused', async () => {
  const owner = await member();
  for (let gigabyte = 0; gigabyte < MAX_GIGABYTES_AN_ACCOUNT; gigabyte++) await upload(owner, saveOf('counter'));
  await database().board.updateMany({ where: { ownerId: owner.id }, data: { fileBytes: 2 ** 30 } });
  await expect(upload(owner, saveOf('counter'))).rejects.toThrow(/up to 2000 boards and 4 GB/);
});

test('only the owner and staff rename and delete', async () => {
  const [owner, other, staff] = [await member(), await member(), await member('staff')];
  for (const keeper of [owner, staff]) {
    const { id } = await upload(owner, saveOf('counter'));
    for (const change of [deleteBoard, renameBoard]) {
      await expect(change(null, id, { title: 'x' })).rejects.toMatchObject({ kind: 'signedOut' });
      await expect(change(other, id, { title: 'x' })).rejects.toMatchObject({ kind: 'forbidden' });
    }
    expect(await renameBoard(keeper, id, { title: 'ALU' })).toMatchObject({ title: 'ALU' });
    await deleteBoard(keeper, id);
    await expect(readBoardFile(id)).rejects.toMatchObject({ kind: 'notFound' });
  }
  await expect(deleteBoard(staff, 'counter')).rejects.toMatchObject({ kind: 'notFound' });
});

test('a file is kept for as long as any board has it, even when an upload meets a deletion', async () => {
  const [owner, before] = [await member(), storedFiles()];
  const first = await upload(owner, saveOf('adder'));
  const [second] = await Promise.all([upload(owner, saveOf('adder')), deleteBoard(owner, first.id)]);
  expect((await readBoardFile(second.id)).bytes).toHaveLength(saveOf('adder').length);
  await deleteBoard(owner, second.id);
  expect(storedFiles()).toEqual(before);
});
