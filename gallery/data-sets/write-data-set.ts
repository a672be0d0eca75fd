import { withinQuota } from '@/accounts/storage';
import type { Viewer } from '@/accounts/viewer';
import { requireRight } from '@/gallery/access';
import { inTurn } from '@/gallery/in-turn';
import { withThread } from '@/gallery/limited-thread';
import { findBoardFile } from '@/gallery/read-files';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { turns } from '@/platform/turns';
import { withRetest } from './mark';
import { noSuchSet } from './read-data-sets';
import { type DataSetSummary, MOST_MEGABYTES, MOST_SETS_A_BOARD, namedSet } from './schemas';

const writes = rateLimit("edits of a board's data sets", 300, 10);

const full = (limit: string) => new Refusal('tooLarge', `${limit}. Delete some to make room.`);

async function checkRoom(ownerId: string, key: { boardId: string; name: string }, characters: number): Promise<void> {
  const others = (where: Prisma.DataSetWhereInput) =>
    database().dataSet.aggregate({ where: { ...where, NOT: key }, _sum: { characters: true }, _count: true });
  const held = { board: await others({ boardId: key.boardId }), account: await others({ board: { ownerId } }) };
  if (held.board._count >= MOST_SETS_A_BOARD) throw full(`A board holds up to ${MOST_SETS_A_BOARD} data sets`);
  for (const holder of ['board', 'account'] as const) {
    if ((held[holder]._sum.characters ?? 0) + characters > MOST_MEGABYTES[holder] * 2 ** 20) {
      throw full(`One ${holder} holds up to ${MOST_MEGABYTES[holder]} MB of data sets`);
    }
  }
}

/** Stores a CSV file that fits the newest version, whether or not it passes. `readFile` is called only for the owner. */
export async function storeDataSet(
  viewer: Viewer,
  id: string,
  givenName: string,
  readFile: () => Promise<Blob>,
): Promise<DataSetSummary> {
  const { ownerId } = await requireRight(viewer, id, 'publish');
  const { name } = parseInput(namedSet, { name: givenName });
  writes.take(ownerId);
  // With the account's other uploads, so that those that wait hold no memory.
  const tidied = await turns(`uploads of ${ownerId}`)(async () => {
    const file = new Uint8Array(await (await readFile()).arrayBuffer());
    const stored = await findBoardFile(viewer, id, 'file');
    return withThread(ownerId, async (ask) => ask({ job: 'tidy', save: await stored.read(), file }));
  });
  if ('problem' in tidied) throw new Refusal('invalid', tidied.problem);
  const [key, content] = [
    { boardId: id, name },
    { csv: tidied.csv, characters: tidied.csv.length },
  ];
  await inTurn(async () => {
    await requireRight(viewer, id, 'publish');
    await checkRoom(ownerId, key, content.characters);
    const where = { boardId_name: key };
    const before = await database().dataSet.findUnique({ where, select: { characters: true } });
    const write = { where, create: { ...key, ...content }, update: content, select: { name: true } };
    await withinQuota(ownerId, content.characters - (before?.characters ?? 0), () =>
      withRetest(id, database().dataSet.upsert(write)),
    );
  });
  return { name, result: null };
}

/** Staff may delete a set too, as they may mend a board's text. */
export async function deleteDataSet(viewer: Viewer, id: string, name: string): Promise<void> {
  await requireRight(viewer, id, 'edit');
  const { count } = await withRetest(id, database().dataSet.deleteMany({ where: { boardId: id, name } }));
  if (count === 0) throw noSuchSet();
}
