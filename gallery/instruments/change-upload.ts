import { audit } from '@/accounts/audit';
import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { folded } from '@/platform/lists';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { changeableUpload } from './access';
import { getUpload } from './read-uploads';
import { type Upload, uploadEdit } from './schemas';
import { inTurn, releaseFiles } from './stored-files';

export function editUpload(viewer: Viewer, id: string, input: unknown): Promise<Upload> {
  return inTurn(async () => {
    const row = await changeableUpload(viewer, id);
    const { title = row.title, credit = row.credit, visibility = row.visibility } = parseInput(uploadEdit, input);
    if (visibility !== row.visibility) {
      if (!row.may.publish) throw new Refusal('forbidden', "Only an instrument's owner may change who sees it.");
      if (row.isAssigned) throw new Refusal('invalid', 'Boards play this instrument, so it stays public.');
    }
    const data = { title, credit, visibility, searchText: folded(title, credit) };
    await database().instrumentUpload.update({ where: { id }, data });
    return getUpload(viewer, id);
  });
}

/** The ids that it was assigned to go back to the default bank. */
export function deleteUpload(viewer: Viewer, id: string): Promise<void> {
  return inTurn(async () => {
    const { ownerId } = await changeableUpload(viewer, id);
    const { files } = await database().instrumentUpload.delete({
      where: { id },
      select: { files: { select: { hash: true } } },
    });
    if (viewer && viewer.id !== ownerId)
      await audit(database(), viewer, 'instrument.deleted', { subject: id, personId: ownerId });
    await releaseFiles(files);
  });
}
