import { z } from 'zod';
import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { line, parseInput } from '@/platform/parse-input';
import { requireKeeper } from './access';
import { BOARD_FIELDS, type BoardRecord } from './board-record';
import { inTurn } from './in-turn';
import { MAX_TITLE_LENGTH } from './upload-board';

const renameSchema = z.strictObject({ title: line(MAX_TITLE_LENGTH) });

/** The game calls every save `data`, so most boards need a title of their own. */
export function renameBoard(viewer: Viewer, id: string, input: unknown): Promise<BoardRecord> {
  return inTurn(async () => {
    await requireKeeper(viewer, id);
    return database().board.update({ where: { id }, data: parseInput(renameSchema, input), select: BOARD_FIELDS });
  });
}
