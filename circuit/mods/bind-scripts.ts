import type { Board } from '@/circuit/parts/board';
import { isModPart } from '@/circuit/parts/part-table';
import { modPart } from './mod-part';

/** Gives every component of a mod's type a behaviour. */
export interface Binding {
  typeId: string;
  source: string;
}

/** A binding replaces a built-in script, and so starts with empty registers. The game's own parts are never bound. */
export function bindScripts(board: Board, bindings: readonly Binding[]): Board {
  const sources = new Map(bindings.map(({ typeId, source }) => [typeId, source]));
  const parts = board.parts.map((part, type) => {
    const { id } = board.save.types[type]!;
    const source = sources.get(id);
    if (source === undefined || !isModPart(part)) return part;
    return modPart(id, { inputs: part.inputs, outputs: part.outputs }, part.shape, { sourceFor: () => source });
  });
  return { ...board, parts };
}
