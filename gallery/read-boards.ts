import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { readStoredFile } from '@/platform/file-store';
import { Refusal } from '@/platform/refusal';
import { BOARD_FIELDS, type BoardRecord } from './board-record';
import { findExample } from './example-boards';

function found<T>(board: T | null): T {
  if (!board) throw new Refusal('notFound', 'There is no board at this link. It may have been deleted.');
  return board;
}

/** Boards are unlisted: to hold the id is to have access. */
export async function getBoard(id: string): Promise<BoardRecord> {
  return found(await database().board.findUnique({ where: { id }, select: BOARD_FIELDS }));
}

/** The save of a stored board, byte for byte as it was uploaded, or of an example. */
export async function readBoardFile(id: string): Promise<{ fileName: string; bytes: Uint8Array }> {
  const example = findExample(id);
  if (example) return { fileName: `${id}.partialworld`, bytes: example.bytes };
  const { fileName, fileHash } = found(await database().board.findUnique({ where: { id } }));
  return { fileName, bytes: await readStoredFile(fileHash) };
}

export async function listOwnBoards(viewer: Viewer): Promise<BoardRecord[]> {
  const ownerId = requireRole(viewer, 'tester').id;
  return database().board.findMany({ where: { ownerId }, orderBy: { createdAt: 'desc' }, select: BOARD_FIELDS });
}
