import type { Viewer } from '@/accounts/viewer';
import type { Binding } from '@/circuit/mods/bind-scripts';
import { BUILT_IN_PARTS } from '@/circuit/mods/built-in-parts';
import { found, visibleBoard } from '@/gallery/access';
import { MOST_TYPES } from '@/gallery/board-contents';
import { findExample } from '@/gallery/example-boards';
import { database } from '@/platform/database/client';
import type { Definition } from './schemas';

const select = { typeId: true, source: true } as const;

const BUILT_IN = [...BUILT_IN_PARTS].map(([typeId, part]) => ({ typeId, source: part.script?.sourceFor(part) ?? '' }));

/** One for each type, in the order of their ids. */
function inForce(builtIn: Binding[], published: Binding[], board: Binding[] = []): Definition[] {
  const from = (origin: Definition['origin'], bindings: Binding[]) =>
    bindings.map((binding) => [binding.typeId, { ...binding, origin }] as const);
  const byType = new Map([...from('builtIn', builtIn), ...from('published', published), ...from('board', board)]);
  return [...byType.values()].sort((a, b) => a.typeId.localeCompare(b.typeId, 'en', { numeric: true }));
}

/** What `bindScripts` needs. The built-in parts are in every board already. */
export const bindingsAmong = (definitions: Definition[]): Binding[] =>
  definitions.filter(({ origin }) => origin !== 'builtIn').map(({ typeId, source }) => ({ typeId, source }));

/** The scripts that every board gets. Anyone may read them. */
export async function listSharedScripts(): Promise<Definition[]> {
  return inForce(BUILT_IN, await database().publishedScript.findMany({ select }));
}

export async function definitionsOf(boardId: string): Promise<Definition[]> {
  const versions = await database().boardVersion.findMany({ where: { boardId }, select: { parts: true } });
  const typeLists = versions.map(({ parts }) => Object.keys(parts ?? {}));
  const types = new Set(typeLists.flat());
  // A version's record names only its commonest types.
  const mayHoldAny = typeLists.some(({ length }) => length >= MOST_TYPES);
  const held = (bindings: Binding[]) => bindings.filter(({ typeId }) => mayHoldAny || types.has(typeId));
  const published = await database().publishedScript.findMany({ select });
  return inForce(
    held(BUILT_IN),
    held(published),
    await database().boardScript.findMany({ where: { boardId }, select }),
  );
}

/** The scripts of a board's mod parts: the owner's, else the published one, else the built-in one. */
export async function listBoardScripts(viewer: Viewer, id: string): Promise<Definition[]> {
  if (findExample(id)) return [];
  found(await database().board.findUnique({ where: visibleBoard(viewer, id), select: { id: true } }));
  return definitionsOf(id);
}
