import { withinQuota } from '@/accounts/storage';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { requireRight } from './access';
import { type CheckedUpload, checkUpload } from './check-upload';
import { UNTESTED } from './data-sets/mark';
import { inTurn } from './in-turn';
import { prefill } from './prefill';
import { randomId } from './random-id';
import { getBoard } from './read-boards';
import { tagRows, textColumns } from './records';
import { refuseTakenDown } from './refuse-taken-down';
import { type Board, newBoard, newVersion } from './schemas';
import { type Hashes, storeFiles } from './stored-files';
import { MOST_BOARDS_AN_ACCOUNT, MOST_VERSIONS_A_BOARD } from './vocabulary';

const uploads = rateLimit('uploads', 300, 10);

/** Called only for a viewer who may upload, as the fields can be large. */
type ReadFields = () => Promise<unknown>;

/** The warnings are for the uploader alone, and are not stored. */
export type Uploaded = Board & { warnings: string[] };

const full = (limit: string) => new Refusal('tooLarge', `${limit}. Delete some to make room.`);

const store = (ownerId: string, upload: CheckedUpload, record: (hashes: Hashes) => Promise<unknown>) =>
  withinQuota(ownerId, upload.file.length, () => storeFiles(upload, record));

/** The columns that make an upload its board's newest version. */
function asNewest({ contents, file, extension }: CheckedUpload, hashes: Hashes, number: number, note = '') {
  const { components, wires, hasSound, parts } = contents;
  const create = { ...hashes, number, note, extension, fileBytes: file.length, components, wires, parts };
  return { version: number, components, wires, hasSound, ...UNTESTED, updatedAt: new Date(), versions: { create } };
}

export async function uploadBoard(viewer: Viewer, readFields: ReadFields): Promise<Uploaded> {
  const ownerId = requireRole(viewer, 'tester').id;
  uploads.take(ownerId);
  const { file, visibility, ...given } = parseInput(newBoard, await readFields());
  const upload = await checkUpload(ownerId, file);
  const { title, description, tags, warnings } = prefill(given, upload);
  const id = randomId();
  const board = { id, ownerId, visibility, ...textColumns(title, description, tags), tags: tagRows(tags) };
  return inTurn(async () => {
    if ((await database().board.count({ where: { ownerId } })) >= MOST_BOARDS_AN_ACCOUNT) {
      throw full(`An account holds up to ${MOST_BOARDS_AN_ACCOUNT} boards`);
    }
    await store(ownerId, upload, async (hashes) => {
      await refuseTakenDown(ownerId, hashes.fileHash);
      const first = asNewest(upload, hashes, 1);
      return database().board.create({ data: { ...board, ...first, createdAt: first.updatedAt } });
    });
    return { ...(await getBoard(viewer, id)), warnings: [...upload.warnings, ...warnings] };
  });
}

/** Puts a new save under a board's link. Its text, its visibility and any take-down stay as they are. */
export async function uploadVersion(viewer: Viewer, id: string, readFields: ReadFields): Promise<Uploaded> {
  const { ownerId } = await requireRight(viewer, id, 'publish');
  uploads.take(ownerId);
  const { file, note } = parseInput(newVersion, await readFields());
  const upload = await checkUpload(ownerId, file);
  return inTurn(async () => {
    // The board may have changed or gone while the upload was checked.
    const { version, versions, takedown } = await getBoard(viewer, id);
    if (versions.length >= MOST_VERSIONS_A_BOARD) throw full(`A board has up to ${MOST_VERSIONS_A_BOARD} versions`);
    await store(ownerId, upload, async (hashes) => {
      if (!takedown) await refuseTakenDown(ownerId, hashes.fileHash);
      return database().board.update({ where: { id }, data: asNewest(upload, hashes, version + 1, note) });
    });
    return { ...(await getBoard(viewer, id)), warnings: upload.warnings };
  });
}
