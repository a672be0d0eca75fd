import { database } from '@/platform/database/client';
import { type DraftFile, deleteStoredFile, keepDrafts } from '@/platform/file-store';
import { turns } from '@/platform/turns';

/** SQLite takes a limited number of values in one statement. */
const HASHES_A_QUERY = 500;

/** Equal files are stored once, so writes take turns: none may delete a file that another is about to record. */
export const inTurn = turns('instrument writes');

export const fileRow = (path: string, { hash, bytes }: DraftFile) => ({
  path,
  lowerPath: path.toLowerCase(),
  hash,
  bytes,
});

/** Deletes those of the files that no upload has any more. Call it in turn. */
export async function releaseFiles(files: { hash: string }[]): Promise<void> {
  for (let first = 0; first < files.length; first += HASHES_A_QUERY) {
    const hashes = new Set(files.slice(first, first + HASHES_A_QUERY).map(({ hash }) => hash));
    const held = await database().instrumentFile.groupBy({ by: ['hash'], where: { hash: { in: [...hashes] } } });
    for (const { hash } of held) hashes.delete(hash);
    for (const hash of hashes) await deleteStoredFile(hash, 'instruments');
  }
}

/** Stores files and then their record, or neither. Call it in turn. */
export async function keepFiles(drafts: DraftFile[], record: () => Promise<unknown>): Promise<void> {
  try {
    await keepDrafts(drafts, 'instruments');
    await record();
  } catch (error) {
    await releaseFiles(drafts);
    throw error;
  }
}
