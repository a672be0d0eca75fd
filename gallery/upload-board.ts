import { requireRole, type Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { requireRight } from './access';
import { type CheckedUpload, checkUpload } from './check-upload';
import { inTurn } from './in-turn';
import { prefill } from './prefill';
import { randomId } from './random-id';
import { getBoard } from './read-boards';
import { tagRows, textColumns } from './records';
import { type Board, newBoard, newVersion } from './schemas';
import { type Hashes, storeFiles } from './stored-files';
import { MOST_BOARDS_AN_ACCOUNT, MOST_GIGABYTES_AN_ACCOUNT, MOST_VERSIONS_A_BOARD } from './vocabulary';

const uploads = rateLimit('uploads', 300, 10);

/** Called only for a viewer who may upload, as the fields can be large. */
type ReadFields = (account: string) => Promise<unknown>;

/** The warnings are for the uploader alone, and are not stored. */
export type Uploaded = Board & { warnings: string[] };

const full = (limit: string) => new Refusal('tooLarge', `${limit}. Delete some to make room.`);

async function checkBytes(ownerId: string, { file }: CheckedUpload): Promise<void> {
  const { _sum } = await database().boardVersion.aggregate({
    where: { board: { ownerId } },
    _sum: { fileBytes: true },
  });
  if ((_sum.fileBytes ?? 0) + file.length > MOST_GIGABYTES_AN_ACCOUNT * 2 ** 30) {
    throw full(`An account holds up to ${MOST_GIGABYTES_AN_ACCOUNT} GB of boards and their versions`);
  }
}

/** The columns that make an upload its board's newest version. */
function asNewest({ contents, file, extension }: CheckedUpload, hashes: Hashes, number: number, note = '') {
  const { components, wires, hasSound, parts } = contents;
  const create = { ...hashes, number, note, extension, fileBytes: file.length, components, wires, parts };
  return { version: number, components, wires, hasSound, updatedAt: new Date(), versions: { create } };
}

export async function uploadBoard(viewer: Viewer, readFields: ReadFields): Promise<Uploaded> {
  const ownerId = requireRole(viewer, 'tester').id;
  uploads.take(ownerId);
  const { file, visibility, ...given } = parseInput(newBoard, await readFields(ownerId));
  const upload = await checkUpload(ownerId, file);
  const { title, description, tags, warnings } = prefill(given, upload);
  const id = randomId();
  const board = { id, ownerId, visibility, ...textColumns(title, description, tags), tags: tagRows(tags) };
  return inTurn(async () => {
    if ((await database().board.count({ where: { ownerId } })) >= MOST_BOARDS_AN_ACCOUNT) {
      throw full(`An account holds up to ${MOST_BOARDS_AN_ACCOUNT} boards`);
    }
    await checkBytes(ownerId, upload);
    await storeFiles(upload, (hashes) => {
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
  const { file, note } = parseInput(newVersion, await readFields(ownerId));
  const upload = await checkUpload(ownerId, file);
  return inTurn(async () => {
    // The board may have changed or gone while the upload was checked.
    const { version, versions } = await getBoard(viewer, id);
    if (versions.length >= MOST_VERSIONS_A_BOARD) throw full(`A board has up to ${MOST_VERSIONS_A_BOARD} versions`);
    await checkBytes(ownerId, upload);
    await storeFiles(upload, (hashes) =>
      database().board.update({ where: { id }, data: asNewest(upload, hashes, version + 1, note) }),
    );
    return { ...(await getBoard(viewer, id)), warnings: upload.warnings };
  });
}
