import { notFound } from 'next/navigation';
import { hasRole, type Viewer } from '@/accounts/viewer';
import { orNotFound } from '@/app/_server/viewer';
import { EXAMPLE_SCRIPTS } from '@/circuit/script/examples';
import { MAX_WIDTH } from '@/circuit/script/limits';
import type { PegCounts } from '@/circuit/script/tree';
import { pegsOfPart } from '@/gallery/bindings/bind-script';
import { listBoardScripts } from '@/gallery/bindings/read-bindings';
import type { Definition } from '@/gallery/bindings/schemas';
import { getBoard } from '@/gallery/read-boards';
import type { Board } from '@/gallery/schemas';
import { isRefusal } from '@/platform/refusal';
import type { Target } from './save-form';

export const EXAMPLES = Object.keys(EXAMPLE_SCRIPTS) as (keyof typeof EXAMPLE_SCRIPTS)[];

export interface ShownScript {
  /** An example's, or a part's type id. */
  name: string;
  source: string;
  origin?: Definition['origin'];
  board?: Board;
  pegs?: PegCounts;
  target: Target;
}

/** Declares a part's pegs, for its owner to name and group. */
function startingSource({ inputs, outputs }: PegCounts): string {
  const declared = (keyword: string, name: string, count: number) => {
    if (count === 0) return '';
    return count > MAX_WIDTH ? `${keyword} ${name}[${count}]\n` : `${keyword}'${count} ${name}\n`;
  };
  return `${declared('input', 'in', inputs)}${declared('output', 'out', outputs)}\nwhen *\n    \nend\n`;
}

async function onBoard(viewer: Viewer, id: string, typeId: string): Promise<ShownScript> {
  const board = await orNotFound(getBoard(viewer, id));
  const script = (await listBoardScripts(viewer, id)).find((definition) => definition.typeId === typeId);
  // The script of a part that only an older version has can still be read.
  const [pegs] = !board.may.publish
    ? []
    : await pegsOfPart(viewer, id, typeId).catch((error: unknown) => {
        if (isRefusal(error) && (error.kind === 'notFound' || script)) return [];
        throw error;
      });
  const source = script?.source ?? (pegs ? startingSource(pegs) : notFound());
  const target = {
    board: id,
    typeId,
    maySave: board.may.publish,
    mayRemove: board.may.edit && script?.origin === 'board',
  };
  return { name: typeId, source, origin: script?.origin, board, pegs, target };
}

/** What the address names: a part of a board, a published or built-in part, or an example. */
export async function shownScript(
  viewer: Viewer,
  address: URLSearchParams,
  shared: Definition[],
): Promise<ShownScript> {
  const [board, typeId] = [address.get('board'), address.get('part')];
  if (board && typeId) return onBoard(viewer, board, typeId);
  const maySave = hasRole(viewer, 'staff');
  if (typeId) {
    const { source, origin } = shared.find((definition) => definition.typeId === typeId) ?? notFound();
    return { name: typeId, source, origin, target: { typeId, maySave, mayRemove: maySave && origin === 'published' } };
  }
  const name = EXAMPLES.find((example) => example === (address.get('example') ?? EXAMPLES[0])) ?? notFound();
  return { name, source: EXAMPLE_SCRIPTS[name], target: { maySave, mayRemove: false } };
}
