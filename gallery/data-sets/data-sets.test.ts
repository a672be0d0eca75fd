import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { bindScript, unbindScript } from '@/gallery/bindings/bind-script';
import { publishScript, withdrawScript } from '@/gallery/bindings/publish-script';
import { boardQuery } from '@/gallery/board-query';
import { filesOf, upload, useGallery } from '@/gallery/gallery.fixture';
import { listBoards } from '@/gallery/list-boards';
import { getBoard } from '@/gallery/read-boards';
import { uploadVersion } from '@/gallery/upload-board';
import { database } from '@/platform/database/client';
import { addMember } from '@/testing/members';
import { listDataSets, readDataSet } from './read-data-sets';
import { testBoard, testWaitingBoards } from './test-boards';
import { deleteDataSet, storeDataSet } from './write-data-set';

useGallery();

const netlist = (gate, output = 'q') => ({
  'gate.bench': `INPUT(a)\nINPUT(b)\nOUTPUT(${output})\n${output} = ${gate}(a, b)`,
});
const AND_ROWS = 'a;b;q\n1;1;1\n0;1;0';

async function ownBoard(files: object = netlist('AND'), visibility = 'public') {
  const owner = await addMember('tester');
  const { id } = await upload(owner, files, { visibility });
  const store = (name, csv, viewer = owner) => storeDataSet(viewer, id, name, async () => new Blob([csv]));
  const isMarked = async () => (await getBoard(owner, id)).passesTests;
  /** The mark at once, and after the server's run. */
  const marks = async () => [await isMarked(), await testWaitingBoards().then(isMarked)];
  return { owner, id, store, isMarked, marks };
}

test('the mark follows the sets and the newest version', async () => {
  const { owner, id, store, marks } = await ownBoard();
  const replace = (files) => uploadVersion(owner, id, async () => ({ file: filesOf(files) }));
  const listed = async () => (await listBoards(null, boardQuery.parse({ tested: 'true' }))).items.map(({ id }) => id);
  await store('and', AND_ROWS);
  expect([await listed(), await marks(), await listed()]).toEqual([[], [false, true], [id]]);
  for (const csv of ['a,b,q\n0,0,1', 'a,b,q\n0,0,x']) {
    await store('other', csv);
    expect(await marks()).toEqual([false, false]);
  }
  await deleteDataSet(owner, id, 'other');
  expect(await marks()).toEqual([false, true]);
  await replace(netlist('OR'));
  expect((await listDataSets(null, id)).items).toEqual([{ name: 'and', result: null }]);
  expect(await marks()).toEqual([false, false]);
  expect((await listDataSets(null, id)).items[0].result).toEqual({ passed: 1, failed: 1, problem: null });
  await replace(netlist('AND', 'renamed'));
  await marks();
  expect((await listDataSets(null, id)).items[0].result.problem).toContain('"q"');
  await replace(netlist('AND'));
  expect(await marks()).toEqual([false, true]);
  await deleteDataSet(owner, id, 'and');
  expect(await marks()).toEqual([false, false]);
});

test('the mark follows bound and published scripts', async () => {
  const builder = new BoardBuilder(9, 9);
  builder.wire(builder.add('Switch', 0, 0).output, builder.add('Some.Chip', 4, 4, { inputs: 1, outputs: 1 }).input());
  const { owner, id, store, marks } = await ownBoard({ 'data.partialworld': builder.toBytes() });
  const staff = await addMember('staff');
  const script = (value) => ({ source: `input a\noutput q\nwhen *\n  q = ${value}\nend` });
  await store('copies', '@2,@3o0\n1,1\n0,0');
  expect(await marks()).toEqual([false, false]);
  for (const [change, passes] of [
    [() => publishScript(staff, 'Some.Chip', script('a')), true],
    [() => bindScript(owner, id, 'Some.Chip', script('!a')), false],
    [() => unbindScript(owner, id, 'Some.Chip'), true],
    [() => withdrawScript(staff, 'Some.Chip'), false],
  ]) {
    await change();
    expect(await marks()).toEqual([false, passes]);
  }
});

test("a run that is overtaken, cut off, too slow or another release's leaves no mark", async () => {
  const { owner, id, store, isMarked, marks } = await ownBoard();
  await store('and', AND_ROWS);
  const overtaken = testBoard(id);
  await deleteDataSet(owner, id, 'and');
  await overtaken;
  expect(await isMarked()).toBe(false);
  await store('and', AND_ROWS);
  for (const testedBy of ['run that crashed', '0.0.1']) {
    await database().board.update({ where: { id }, data: { testedBy, passesTests: true } });
    expect(await marks()).toEqual([false, true]);
  }
  await database().dataSet.updateMany({ where: { boardId: id }, data: { csv: AND_ROWS + '\n1;1;1'.repeat(1e6) } });
  await testBoard(id, 0);
  expect([await isMarked(), (await listDataSets(null, id)).items[0].result.problem]).toEqual([
    false,
    expect.stringContaining('seconds'),
  ]);
});

test("only the owner stores sets, only those that fit, and a private board's are hidden", async () => {
  const { owner, id, store } = await ownBoard(netlist('AND'), 'private');
  const [other, staff] = [await addMember('tester'), await addMember('staff')];
  await store('and', 'a;b;q;note\n1;1;1;=1+1');
  await expect(store('and', 'a,c\n1,1')).rejects.toMatchObject({ kind: 'invalid' });
  await expect(store('', AND_ROWS)).rejects.toMatchObject({ kind: 'invalid' });
  await expect(store('and', AND_ROWS, staff)).rejects.toMatchObject({ kind: 'forbidden' });
  for (const act of [listDataSets, readDataSet, deleteDataSet])
    await expect(act(other, id, 'and')).rejects.toMatchObject({ kind: 'notFound' });
  expect(await readDataSet(owner, id, 'and')).toBe('a,b,q,note\r\n1,1,1,"\'=1+1"\r\n');
});
