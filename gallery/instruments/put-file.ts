import { checkRoom, withinQuota } from '@/accounts/storage';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { draftFile } from '@/platform/file-store';
import { bodyChunks } from '@/platform/read-body';
import { Refusal } from '@/platform/refusal';
import { MEGABYTE } from '@/platform/sizes';
import { slots } from '@/platform/slots';
import { changeableUpload } from './access';
import { checkTotals, fileTooLarge, tidyPath } from './file-list';
import { MOST_MEGABYTES_A_FILE } from './limits';
import type { StoredFile } from './schemas';
import { fileRow, inTurn, keepFiles, releaseFiles } from './stored-files';

/** Until they are whole they count against no quota, so an account's further files wait unread. */
const FILES_AT_ONCE = 16;

/** Adds or replaces a file with the request's body. With `If-Match`, only while the file still has that hash. */
export async function putFile(viewer: Viewer, uploadId: string, given: string, request: Request): Promise<StoredFile> {
  const { ownerId } = await changeableUpload(viewer, uploadId);
  const path = tidyPath(given);
  const where = { uploadId_path: { uploadId, path } };
  const replaced = await database().instrumentFile.findUnique({ where });
  await checkRoom(ownerId, Number(request.headers.get('content-length')) - (replaced?.bytes ?? 0));
  const chunks = bodyChunks(request, MOST_MEGABYTES_A_FILE * MEGABYTE, fileTooLarge(path));
  const arriving = slots(`instrument files of ${requireRole(viewer, 'tester').id}`, FILES_AT_ONCE);
  const draft = await arriving.run(() => draftFile(chunks, 'instruments'));
  return inTurn(async () => {
    // The upload may have been assigned or deleted while the file arrived.
    const upload = await changeableUpload(viewer, uploadId);
    const before = await database().instrumentFile.findUnique({ where });
    const expected = request.headers.get('if-match');
    if (expected && !(before && (expected === '*' || expected.includes(before.hash)))) {
      throw new Refusal('conflict', `"${path}" was changed after you opened it. Copy your text and reload.`);
    }
    const addedBytes = draft.bytes - (before?.bytes ?? 0);
    const totals = { fileCount: upload.fileCount + (before ? 0 : 1), bytes: Number(upload.bytes) + addedBytes };
    checkTotals(totals.fileCount, totals.bytes);
    const row = fileRow(path, draft);
    const record = () =>
      database().instrumentUpload.update({
        where: { id: uploadId },
        data: { ...totals, files: { upsert: { where, create: row, update: row } } },
      });
    await withinQuota(upload.ownerId, addedBytes, () => keepFiles([draft], record));
    if (before) await releaseFiles([before]);
    return { path, bytes: draft.bytes, hash: draft.hash };
  }).finally(draft.discard);
}
