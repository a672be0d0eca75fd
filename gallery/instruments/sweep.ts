import { readdir, stat } from 'node:fs/promises';
import { dataFolder } from '@/platform/data-folder';
import { DAY_MS } from '@/platform/days';
import { storedFilePath } from '@/platform/file-store';
import { inTurn, releaseFiles } from './stored-files';

/** Removes the files that a crash during an upload left behind. Those of the last day may still be arriving. */
export async function sweepInstruments(now = new Date()): Promise<void> {
  const old: { hash: string }[] = [];
  for (const name of await readdir(dataFolder('instruments'))) {
    const found = await stat(storedFilePath(name, 'instruments')).catch(() => undefined);
    if (found?.isFile() && found.mtimeMs < now.getTime() - DAY_MS) old.push({ hash: name });
  }
  await inTurn(() => releaseFiles(old));
}
