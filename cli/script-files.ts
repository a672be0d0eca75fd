import { readFile, stat } from 'node:fs/promises';
import { MAX_SOURCE_LENGTH } from '@/circuit/script/limits';
import type { ScriptError } from '@/circuit/script/script-error';
import { hasErrorCode, messageOf } from '@/platform/refusal';

const MAX_BYTES_PER_CHARACTER = 4;

export async function readScriptFile(path: string): Promise<string> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new Error('It is a folder, not a script.');
    if (stats.size > MAX_BYTES_PER_CHARACTER * MAX_SOURCE_LENGTH) throw new Error('It is too large for a script.');
    return await readFile(path, 'utf8');
  } catch (error) {
    throw new Error(`${path}: ${hasErrorCode(error, 'ENOENT') ? 'No such file.' : messageOf(error)}`);
  }
}

export const inFile = (path: string, { line, column, reason }: ScriptError) =>
  `${path}, line ${line}, column ${column}: ${reason}`;
