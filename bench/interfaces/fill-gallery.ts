import type { Member } from '@/accounts/viewer';
import { buildLargeBoard } from '@/bench/board-load/large-board';
import { insertRows } from '@/bench/insert-rows';
import { generateTickets, LABELS } from '@/bench/tickets/generate';
import { randomId } from '@/gallery/random-id';
import { textColumns } from '@/gallery/records';
import { uploadBoard } from '@/gallery/upload-board';
import { database } from '@/platform/database/client';
import { folded } from '@/platform/lists';
import { sample, smallBoard } from './inputs';
import { shelve } from './shelve';
import { ADMIN, personId, type Size, spreadAt, TEAM, TESTER, times } from './sizes';

const SAMPLES_AN_INSTRUMENT = 10;

/** The admin's board is a real upload. The others each have a save of their own, and its pictures. */
export async function fillBoards(size: Size, admin: Member): Promise<string> {
  const file = [new File([buildLargeBoard(size.components) as BlobPart], 'data.partialworld')];
  const { id } = await uploadBoard(admin, async () => ({ file, title: 'Mixed parts', visibility: 'public' }));
  const { parts, ...version } = await database().boardVersion.findFirstOrThrow();
  const boards = [...generateTickets(size.boards)].map(({ number, title, body, labels }) => {
    const tags = labels.map((label) => LABELS[label]!);
    const createdAt = spreadAt(number, size.boards);
    const row = {
      ...{ id: randomId(), ownerId: personId(number % size.people), createdAt, updatedAt: createdAt },
      ...{ version: 1, components: number, wires: number, hasSound: false },
      visibility: number % 5 === 0 ? 'unlisted' : 'public',
      ...textColumns(title, body, tags),
    };
    return { row, tags, boardId: row.id, save: shelve(smallBoard(String(number)), 'files') };
  });
  await insertRows(
    'Board',
    boards.map(({ row }) => row),
  );
  await insertRows(
    'BoardVersion',
    boards.map(({ boardId, save }) => ({ ...version, parts, boardId, fileHash: save.hash, fileBytes: save.bytes })),
  );
  await insertRows(
    'BoardTag',
    boards.flatMap(({ boardId, tags }) => tags.map((name) => ({ boardId, name }))),
  );
  const reported = boards.filter((_, place) => place % 20 === 0);
  await insertRows(
    'BoardReport',
    reported.map(({ boardId }) => ({ boardId, reporterId: TESTER, reason: 'It flashes.' })),
  );
  return id;
}

export async function fillInstruments(size: Size): Promise<string> {
  const sfz = times(SAMPLES_AN_INSTRUMENT, (key) => `<region> sample=${key}.wav key=${60 + key}`).join('\n');
  const uploads = [...generateTickets(size.instruments)].map(({ number, title }) => {
    const id = randomId();
    const contents = times(SAMPLES_AN_INSTRUMENT, (key) => [`${key}.wav`, sample(500, number + key / 16)] as const);
    const files = [['a.sfz', sfz] as const, ...contents].map(([path, content]) => ({
      ...{ uploadId: id, path, lowerPath: path },
      ...shelve(content, 'instruments'),
    }));
    const row = {
      ...{ id, title, formatVersion: 1, credit: 'CC0', visibility: 'public', searchText: folded(title) },
      ownerId: number === 1 ? ADMIN : personId(TEAM + number),
      createdAt: spreadAt(number, size.instruments),
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      fileCount: files.length,
    };
    return { row, files };
  });
  await insertRows(
    'InstrumentUpload',
    uploads.map(({ row }) => row),
  );
  await insertRows(
    'InstrumentFile',
    uploads.flatMap(({ files }) => files),
  );
  return uploads[0]!.row.id;
}
