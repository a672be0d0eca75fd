import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { hasErrorCode, messageOf, Refusal } from '@/platform/refusal';

/** Replaces the file in one step, as what is there may be the only copy. */
export async function writeOutput(path: string, bytes: Uint8Array | AsyncIterable<string>): Promise<void> {
  const unfinished = `${path}.${process.pid}.tmp`;
  try {
    // A pipe or a device is written to, never replaced.
    if ((await stat(path).catch(() => undefined))?.isFile() === false) return await writeFile(path, bytes);
    await writeFile(unfinished, bytes);
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    const cause = hasErrorCode(error, 'ENOENT') ? `the folder ${dirname(path)} does not exist` : messageOf(error);
    throw new Refusal('invalid', `${path} cannot be written: ${cause}.`);
  }
}
