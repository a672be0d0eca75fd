import { hasRole, requireRole, type Viewer } from '@/accounts/viewer';
import { Refusal } from '@/platform/refusal';
import type { BoardRecord } from './board-record';
import { getBoard } from './read-boards';

/** Whether the viewer may rename and delete a board. */
export function isKeeper(viewer: Viewer, board: BoardRecord): boolean {
  return viewer?.id === board.owner.id || hasRole(viewer, 'staff');
}

export async function requireKeeper(viewer: Viewer, id: string): Promise<void> {
  requireRole(viewer, 'tester');
  if (!isKeeper(viewer, await getBoard(id))) {
    throw new Refusal('forbidden', "Only a board's owner and staff may change or delete it.");
  }
}
