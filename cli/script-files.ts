import { readFile, stat } from 'node:fs/promises';
import { type Binding, bindScripts } from '@/circuit/mods/bind-scripts';
import { programsOf } from '@/circuit/mods/part-programs';
import type { Board } from '@/circuit/parts/board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { typeIdOf } from '@/circuit/save/save';
import { MAX_SOURCE_BYTES } from '@/circuit/script/limits';
import type { ScriptError } from '@/circuit/script/script-error';
import type { Simulator } from '@/circuit/sim/simulator';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import { printNote } from './output';

export async function readScriptFile(path: string): Promise<string> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new Error('It is a folder, not a script.');
    if (stats.size > MAX_SOURCE_BYTES) throw new Error('It is too large for a script.');
    return await readFile(path, 'utf8');
  } catch (error) {
    throw new Error(`${path}: ${hasErrorCode(error, 'ENOENT') ? 'No such file.' : messageOf(error)}`);
  }
}

export const inFile = (path: string, { line, column, reason }: ScriptError) =>
  `${path}, line ${line}, column ${column}: ${reason}`;

/** Binds each `--script TYPE=FILE`, and names the mod parts that still do nothing. */
export async function withScriptFiles(plain: Board, choices: string[] = []): Promise<Board> {
  const { unknownTypes } = describeBoard(plain);
  const bindings: (Binding & { path: string })[] = [];
  for (const choice of choices) {
    const [, typeId, path] = /^([^=]+)=(.+)$/.exec(choice) ?? [];
    if (!typeId || !path) throw new Error(`--script takes TYPE=FILE.lsx, not "${choice}".`);
    if (!unknownTypes.includes(typeId)) {
      throw new Error(`--script: the board has no mod part ${typeId}. It has ${unknownTypes.join(', ') || 'none'}.`);
    }
    bindings.push({ typeId, path, source: await readScriptFile(path) });
  }
  const board = bindScripts(plain, bindings);
  for (const [component, program] of programsOf(board)) {
    const binding = bindings.findLast(({ typeId }) => typeId === typeIdOf(board.save, component));
    if (binding && typeof program === 'string') throw new Error(`${binding.path}: ${program}`);
  }
  const { placeholderTypes } = describeBoard(board);
  if (placeholderTypes.length > 0) {
    printNote(`Not simulated, so their outputs stay as saved: ${placeholderTypes.join(', ')}`);
  }
  return board;
}

export function printStoppedParts({ stoppedParts = [] }: Pick<Simulator, 'stoppedParts'>): void {
  for (const { typeId, address, reason } of stoppedParts)
    printNote(`${typeId} at address ${address} stopped. ${reason}`);
}
