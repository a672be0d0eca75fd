import { requireRole, type Viewer } from '@/accounts/viewer';
import type { Assignment } from '@/audio/assignments';
import { slotOf } from '@/audio/bank';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { visibleUpload } from './access';
import { isSfz } from './file-list';
import { findFile } from './read-uploads';
import { assignment, gameId } from './schemas';
import { inTurn } from './stored-files';

/** For anyone: an assigned upload is public. */
export function listAssignments(): Promise<Assignment[]> {
  return database().instrumentAssignment.findMany({ omit: { slot: true }, orderBy: { slot: 'asc' } });
}

/** From now on every board plays that file for the id, in place of the bank or of an earlier assignment. */
export function assign(viewer: Viewer, input: unknown): Promise<Assignment> {
  return inTurn(async () => {
    requireRole(viewer, 'staff');
    const given = parseInput(assignment, input);
    if ((await visibleUpload(viewer, given.uploadId)).visibility !== 'public') {
      throw new Refusal('invalid', 'Everyone would hear this instrument, so its owner must make it public first.');
    }
    const { path } = await findFile(viewer, given.uploadId, given.file);
    if (!isSfz(path)) throw new Refusal('invalid', `"${path}" is not an .sfz file.`);
    const [slot, made] = [slotOf(given.gameId), { ...given, file: path }];
    await database().instrumentAssignment.upsert({ where: { slot }, create: { slot, ...made }, update: made });
    return made;
  });
}

export async function unassign(viewer: Viewer, input: unknown): Promise<void> {
  requireRole(viewer, 'staff');
  const id = parseInput(gameId, input).gameId;
  const { count } = await database().instrumentAssignment.deleteMany({ where: { slot: slotOf(id) } });
  if (count === 0) throw new Refusal('notFound', `Nothing is assigned to "${id}".`);
}
