import { database } from '@/platform/database/client';
import { deleteStoredFile } from '@/platform/file-store';

/** Deletes a stored file unless a board still has it. Call it in turn with the gallery's other writes. */
export async function releaseFile(fileHash: string): Promise<void> {
  if ((await database().board.count({ where: { fileHash } })) === 0) await deleteStoredFile(fileHash);
}
