import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { parseInput } from '@/platform/parse-input';
import { requireRight } from './access';
import { inTurn } from './in-turn';
import { getBoard } from './read-boards';
import { markTakenDown } from './refuse-taken-down';
import { closingReports } from './reports';
import { type Board, withReason } from './schemas';

function moderate(viewer: Viewer, id: string, change: () => Prisma.BoardUpdateInput): Promise<Board> {
  return inTurn(async () => {
    const { ownerId } = await requireRight(viewer, id, 'moderate');
    await database().$transaction(async (transaction) => {
      const { takenDownAt } = await transaction.board.update({ where: { id }, data: change() });
      await transaction.takenDownFile.deleteMany({ where: { boardId: id } });
      if (takenDownAt) await markTakenDown(transaction, id, ownerId);
      const action = takenDownAt ? 'board.takenDown' : 'board.restored';
      await audit(transaction, requireRole(viewer, 'staff'), action, { subject: id, personId: ownerId });
    });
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
