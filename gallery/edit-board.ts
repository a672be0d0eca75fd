import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { requireRight } from './access';
import { inTurn } from './in-turn';
import { getBoard } from './read-boards';
import { tagRows, textColumns } from './records';
import { type Board, boardEdit } from './schemas';

/** Changes the fields that `input` names. A take-down is no field, and holds whatever the visibility. */
export function editBoard(viewer: Viewer, id: string, input: unknown): Promise<Board> {
  return inTurn(async () => {
    const stored = await requireRight(viewer, id, 'edit');
    const {
      title = stored.title,
      description = stored.description,
      tags = stored.tags.map(({ name }) => name),
      visibility = stored.visibility,
    } = parseInput(boardEdit, input);
    if (visibility !== stored.visibility) await requireRight(viewer, id, 'publish');
    await database().board.update({
      where: { id },
      data: { ...textColumns(title, description, tags), visibility, tags: { deleteMany: {}, ...tagRows(tags) } },
    });
    return getBoard(viewer, id);
  });
}
