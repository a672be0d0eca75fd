import { audit } from '@/accounts/audit';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { Refusal } from '@/platform/refusal';
import { requireRight } from './access';
import { inTurn } from './in-turn';
import { getVersion, type VersionNumber } from './read-boards';
import { HASH_FIELDS, releaseFiles } from './stored-files';

export function deleteBoard(viewer: Viewer, id: string): Promise<void> {
  return inTurn(async () => {
    const member = requireRole(viewer, 'tester');
    const { ownerId } = await requireRight(member, id, 'edit');
    const { versions } = await database().$transaction(async (transaction) => {
      if (ownerId !== member.id) await audit(transaction, member, 'board.deleted', { personId: ownerId, subject: id });
      return transaction.board.delete({ where: { id }, select: { versions: { select: HASH_FIELDS } } });
    });
    await releaseFiles(versions);
  });
}

/** The newest version stays, so a board always has one and no number is used twice. */
export function deleteVersion(viewer: Viewer, id: string, which: VersionNumber): Promise<void> {
  return inTurn(async () => {
    const board = await requireRight(viewer, id, 'publish');
    const { number } = await getVersion(viewer, id, which);
    if (number === board.version) {
      throw new Refusal('invalid', 'The newest version cannot be deleted. Upload another first, or delete the board.');
    }
    const where = { boardId_number: { boardId: id, number } };
    await releaseFiles([await database().boardVersion.delete({ where, select: HASH_FIELDS })]);
  });
}
