import { pegCountsOf } from '@/circuit/mods/part-programs';
import { type Board, partOf } from '@/circuit/parts/board';
import { customDataOf } from '@/circuit/save/save';
import { savedPegStates } from '@/circuit/sim/saved-state';
import { crc32 } from '@/circuit/zip/crc32';

/** Checksums that tell one board from another. Links store them, so what goes into them must never change. */
export interface BoardPrints {
  /** Of the parts, their settings, wires and saved states: the same for a save alone, in a folder or in a zip. */
  save: number;
  /** Of the scripts that its mod parts run. */
  scripts: number;
}

const printOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  crc32(new Uint8Array(buffer, byteOffset, byteLength));
const printOfText = (text: string) => crc32(new TextEncoder().encode(text));

export const printOfStates = (netStates: Uint8Array) => crc32(netStates);

export function printsOf(board: Board): BoardPrints {
  const { save } = board;
  const { address, type, firstPeg, inputCount } = save.components;
  const typePrints = save.types.map(({ id }) => printOfText(id));
  const types = Uint32Array.from(type, (index) => typePrints[index]!);
  const settings = address.map((_, component) => crc32(customDataOf(save, component)));
  const arrays = [address, types, settings, firstPeg, inputCount, board.pegNet, save.wires.pegs, savedPegStates(save)];
  return { save: printOf(Uint32Array.from(arrays, printOf)), scripts: printOfScripts(board) };
}

function printOfScripts(board: Board): number {
  const prints = new Map<number, number>();
  board.save.components.type.forEach((type, component) => {
    const { script } = partOf(board, component);
    if (script && !prints.has(type)) prints.set(type, printOfText(script.sourceFor(pegCountsOf(board, component))));
  });
  return printOf(Uint32Array.from(prints.values()));
}
