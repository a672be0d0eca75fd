import { bindingsAmong, definitionsOf } from '@/gallery/bindings/read-bindings';
import { withThread } from '@/gallery/limited-thread';
import { randomId } from '@/gallery/random-id';
import { database } from '@/platform/database/client';
import { readStoredFile } from '@/platform/file-store';
import { isRefusal } from '@/platform/refusal';
import { TESTED } from './mark';
import { MOST_SECONDS_A_BOARD } from './schemas';

const TOO_COSTLY = `The board's sets need more than the server's ${MOST_SECONDS_A_BOARD} seconds or its memory.`;
const FAULT = "The server could not run the board. The cause is in the server's log.";

async function runSets(boardId: string, seconds: number) {
  const sets = await database().dataSet.findMany({ where: { boardId }, select: { name: true, csv: true } });
  const newest = await database().boardVersion.findFirst({ where: { boardId }, orderBy: { number: 'desc' } });
  if (!newest) return undefined;
  const bindings = bindingsAmong(await definitionsOf(boardId));
  try {
    const save = await readStoredFile(newest.fileHash);
    // All runs share one thread, so they leave the other to uploads.
    return await withThread('data sets', (ask) => ask({ job: 'test', save, bindings, sets }), { seconds });
  } catch (error) {
    if (!isRefusal(error)) console.error(error);
    const problem = isRefusal(error) ? TOO_COSTLY : FAULT;
    return { results: sets.map(({ name }) => ({ name, passed: 0, failed: 0, problem })), hasModParts: null };
  }
}

/**
 * Runs a board's sets on its newest version. It claims the board before it reads anything, and any change takes the
 * claim away, so a result that is out of date is never stored. A claim that a crash left is taken over.
 */
export async function testBoard(id: string, seconds = MOST_SECONDS_A_BOARD): Promise<void> {
  const claim = { testedBy: `run ${randomId()}` };
  await database().board.updateMany({ where: { id }, data: claim });
  const run = await runSets(id, seconds);
  if (!run) return;
  const { results, hasModParts } = run;
  const passesTests = results.length > 0 && results.every(({ failed, problem }) => failed === 0 && !problem);
  await database().$transaction([
    ...results.map(({ name, ...data }) =>
      database().dataSet.updateMany({ where: { boardId: id, name, board: claim }, data }),
    ),
    database().board.updateMany({ where: { id, ...claim }, data: { ...TESTED, passesTests, hasModParts } }),
  ]);
}

/** Tests every board that has sets and no result, taking their owners in turn. */
export async function testWaitingBoards(signal?: AbortSignal): Promise<void> {
  const where = { board: { OR: [{ testedBy: null }, { NOT: TESTED }] } };
  const select = { board: { select: { id: true, ownerId: true } } };
  while (!signal?.aborted) {
    const waiting = await database().dataSet.findMany({ where, select });
    if (waiting.length === 0) return;
    for (const id of new Map(waiting.map(({ board }) => [board.ownerId, board.id])).values()) {
      if (!signal?.aborted) await testBoard(id);
    }
  }
}
