import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { requireRole, type Viewer } from '@/accounts/viewer';
import { loadBoard } from '@/circuit/parts/board';
import type { Save } from '@/circuit/save/save';
import { SaveError } from '@/circuit/save/save-error';
import { database } from '@/platform/database/client';
import { storeFile } from '@/platform/file-store';
import { line, parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { BOARD_FIELDS, type BoardRecord } from './board-record';
import { inTurn } from './in-turn';
import { releaseFile } from './release-file';

export const MAX_BOARDS_AN_ACCOUNT = 2000;
export const MAX_GIGABYTES_AN_ACCOUNT = 4;
export const MAX_TITLE_LENGTH = 120;
const ID_ALPHABET = 'abcdefghijklmnopqrstuvwxyz0123456789';
const ID_LENGTH = 16;

const uploads = rateLimit('uploads', 300, 10);

const uploadSchema = z.object({
  file: z.instanceof(File, { error: 'must be a file' }),
  title: z.preprocess(
    (title) => (typeof title === 'string' ? title.trim() || undefined : title),
    line(MAX_TITLE_LENGTH).optional(),
  ),
});

function checkSave(bytes: Uint8Array): Save {
  try {
    return loadBoard(bytes).save;
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    throw new Refusal(error.problem === 'tooLarge' ? 'tooLarge' : 'invalid', error.message);
  }
}

/** A file's name without its folder, its extension, or characters that cannot be shown. */
function stemOf(fileName: string): string {
  const stem = fileName
    .replace(/^.*[\\/]|\.(partialworld|logicworld)$/gis, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  return stem.slice(0, MAX_TITLE_LENGTH).toWellFormed() || 'board';
}

async function checkRoom(ownerId: string, fileBytes: number): Promise<void> {
  const used = await database().board.aggregate({ where: { ownerId }, _count: true, _sum: { fileBytes: true } });
  const totalBytes = (used._sum.fileBytes ?? 0) + fileBytes;
  if (used._count < MAX_BOARDS_AN_ACCOUNT && totalBytes <= MAX_GIGABYTES_AN_ACCOUNT * 2 ** 30) return;
  throw new Refusal(
    'tooLarge',
    `An account holds up to ${MAX_BOARDS_AN_ACCOUNT} boards and ${MAX_GIGABYTES_AN_ACCOUNT} GB. Delete some of yours to make room.`,
  );
}

/** Checks a save and stores it unlisted. `readFields` is called only for a viewer who may upload, as it can be large. */
export async function uploadBoard(viewer: Viewer, readFields: () => Promise<unknown>): Promise<BoardRecord> {
  const owner = requireRole(viewer, 'tester');
  uploads.take(owner.id);
  const { file, title } = parseInput(uploadSchema, await readFields());
  const bytes = new Uint8Array(await file.arrayBuffer());
  const save = checkSave(bytes);
  const stem = stemOf(file.name);
  const board = {
    id: Array.from({ length: ID_LENGTH }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join(''),
    title: title ?? stem,
    fileName: `${stem}.${save.states.kind === 'world' ? 'logicworld' : 'partialworld'}`,
    fileBytes: bytes.length,
    components: save.components.count,
    wires: save.wires.count,
    ownerId: owner.id,
  };
  return inTurn(async () => {
    await checkRoom(owner.id, bytes.length);
    const fileHash = await storeFile(bytes);
    try {
      return await database().board.create({ data: { ...board, fileHash }, select: BOARD_FIELDS });
    } catch (error) {
      await releaseFile(fileHash);
      throw error;
    }
  });
}
