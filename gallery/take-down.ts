import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { parseInput } from '@/platform/parse-input';
import { requireRight } from './access';
import { inTurn } from './in-turn';
import { getBoard } from './read-boards';
import { closingReports } from './reports';
import { type Board, withReason } from './schemas';

function moderate(viewer: Viewer, id: string, change: () => Prisma.BoardUpdateInput): Promise<Board> {
  return inTurn(async () => {
    await requireRight(viewer, id, 'moderate');
    await database().board.update({ where: { id }, data: change() });
    return getBoard(viewer, id);
  });
}

/** Hides a board from all but staff and its owner, who sees the reason. */
export function takeDownBoard(viewer: Viewer, id: string, input: unknown): Promise<Board> {
  return moderate(viewer, id, () => ({
    takenDownAt: new Date(),
    takedownReason: parseInput(withReason, input).reason,
    ...closingReports(),
  }));
}

/** The board gets back the visibility that its owner has chosen. */
export function restoreBoard(viewer: Viewer, id: string): Promise<Board> {
  return moderate(viewer, id, () => ({ takenDownAt: null, takedownReason: null }));
}
