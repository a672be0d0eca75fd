import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { isBoardPath } from '@/circuit/open/board-paths';
import type { DroppedFile } from '@/circuit/open/dropped-file';
import { type OpenedBoard, openBoard, openFolder } from '@/circuit/open/open-board';
import { ZIP_LIMITS } from '@/circuit/zip/list-zip';
import { hasErrorCode, messageOf } from '@/platform/refusal';
import { printNote } from './output';

/** Opens a save, folder, zip or netlist on disk, and prints its warnings. */
export async function openBoardAt(path: string): Promise<OpenedBoard> {
  try {
    const stats = await stat(path);
    if (!stats.isDirectory() && !stats.isFile()) throw new Error('It is neither a file nor a folder.');
    const opened = stats.isFile()
      ? await openBoard([{ path: basename(path), size: stats.size, read: () => readFile(path) }])
      : await openFolder(await listFolder(path));
    for (const warning of opened.warnings) printNote(warning);
    return opened;
  } catch (error) {
    throw new Error(`${path}: ${hasErrorCode(error, 'ENOENT') ? 'No such file or folder.' : messageOf(error)}`);
  }
}

/** Paths start with the folder's own name, as a browser gives them. Links to files are followed, and no others. */
async function listFolder(root: string): Promise<DroppedFile[]> {
  const files: DroppedFile[] = [];
  const folders = [''];
  let entryCount = 0;
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (++entryCount > ZIP_LIMITS.entries) {
        throw new Error(
          `The folder has over ${ZIP_LIMITS.entries.toLocaleString('en')} entries. Name one board's folder.`,
        );
      }
      const inRoot = join(folder, entry.name);
      const [onDisk, path] = [join(root, inRoot), join(basename(resolve(root)), inRoot)];
      if (entry.isDirectory()) {
        if (entry.name !== '.git') folders.push(inRoot);
      } else if (isBoardPath(path) || /\.zip$/i.test(path)) {
        const stats = await stat(onDisk).catch(() => undefined);
        if (stats?.isFile()) files.push({ path, size: stats.size, read: () => readFile(onDisk) });
      }
    }
  }
  return files;
}
