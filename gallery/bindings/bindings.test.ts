import { expect, test } from 'vitest';
import { BoardBuilder } from '@/circuit/examples/board-builder';
import { deleteBoard } from '@/gallery/delete-board';
import { upload, useGallery } from '@/gallery/gallery.fixture';
import { addMember } from '@/testing/members';
import { bindScript, unbindScript } from './bind-script';
import { publishScript, withdrawScript } from './publish-script';
import { listBoardScripts } from './read-bindings';

useGallery();

const TYPE = 'CheeseUtilMod.BCD4';
const script = { source: "input'4 a\noutput'8 b" };

test("a part runs its owner's script, else the published one, else the built-in one, and only they may set those", async () => {
  const [owner, other, staff] = [await addMember('tester'), await addMember('tester'), await addMember('staff')];
  const builder = new BoardBuilder(2, 2);
  builder.add(TYPE, 0, 0);
  builder.add('Inverter', 1, 1);
  const { id } = await upload(owner, { 'data.partialworld': builder.toBytes() }, { visibility: 'private' });
  const origins = async () => (await listBoardScripts(owner, id)).map(({ origin }) => origin);
  const refusal = (doing) => doing.then(String, ({ kind, message }) => `${kind}: ${message}`);

  expect([
    await refusal(listBoardScripts(other, id)),
    await refusal(bindScript(null, id, TYPE, script)),
    await refusal(bindScript(other, id, TYPE, script)),
    await refusal(bindScript(staff, id, TYPE, script)),
    await refusal(bindScript(owner, id, 'MHG.Inverter', script)),
    await refusal(bindScript(owner, id, TYPE, { source: 'input a\noutput' })),
    await refusal(bindScript(owner, id, TYPE, { source: 'input a' })),
    await refusal(publishScript(owner, TYPE, script)),
    await refusal(publishScript(staff, 'MHG.Inverter', script)),
    await refusal(publishScript(staff, TYPE, { source: 'when' })),
    await refusal(withdrawScript(owner, TYPE)),
  ]).toEqual(
    [
      '^notFound',
      '^signedOut',
      '^notFound',
      '^forbidden',
      'no mod part MHG.Inverter',
      '^invalid: Line 2, column 7',
      '^invalid: .* but the part has 4 inputs and 8 outputs',
      '^forbidden',
      "game's own parts",
      '^invalid: Line 1',
      '^forbidden',
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await origins()).toEqual(['builtIn']);

  await publishScript(staff, TYPE, script);
  await publishScript(staff, 'Other.Part', script);
  expect(await origins()).toEqual(['published']);
  await bindScript(owner, id, TYPE, script);
  expect(await listBoardScripts(staff, id)).toEqual([{ typeId: TYPE, origin: 'board', ...script }]);
  expect(await refusal(unbindScript(other, id, TYPE))).toMatch('notFound');
  await unbindScript(staff, id, TYPE);
  await withdrawScript(staff, TYPE);
  expect(await origins()).toEqual(['builtIn']);
  await bindScript(owner, id, TYPE, script);
  await deleteBoard(owner, id);
  expect(await refusal(listBoardScripts(owner, id))).toMatch('notFound');
});
