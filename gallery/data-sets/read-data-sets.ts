import type { Viewer } from '@/accounts/viewer';
import { EXAMPLES } from '@/circuit/examples/examples';
import { found, rightsOf, visibleBoard } from '@/gallery/access';
import { database } from '@/platform/database/client';
import { Refusal } from '@/platform/refusal';
import { isTested } from './mark';
import type { DataSetList } from './schemas';

const setsOfExample = (id: string) => EXAMPLES.find((example) => example.id === id)?.dataSets;

export const noSuchSet = () => new Refusal('notFound', 'The board has no data set of that name.');

export async function listDataSets(viewer: Viewer, id: string): Promise<DataSetList> {
  const builtIn = setsOfExample(id);
  if (builtIn) return { items: Object.keys(builtIn).map((name) => ({ name, result: null })), mayWrite: false };
  const dataSets = {
    select: { name: true, passed: true, failed: true, problem: true },
    orderBy: { name: 'asc' },
  } as const;
  const select = { ownerId: true, testedBy: true, dataSets };
  const board = found(await database().board.findUnique({ where: visibleBoard(viewer, id), select }));
  const items = board.dataSets.map(({ name, ...result }) => ({ name, result: isTested(board) ? result : null }));
  return { items, mayWrite: rightsOf(viewer, board.ownerId).publish };
}

/** As CSV. */
export async function readDataSet(viewer: Viewer, id: string, name: string): Promise<string> {
  const builtIn = setsOfExample(id);
  const where = { boardId: id, name, board: visibleBoard(viewer, id) };
  const csv = builtIn
    ? new Map(Object.entries(builtIn)).get(name)?.()
    : (await database().dataSet.findFirst({ where }))?.csv;
  if (csv === undefined) throw noSuchSet();
  return csv;
}
