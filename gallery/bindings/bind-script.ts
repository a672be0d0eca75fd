import { requireRole, type Viewer } from '@/accounts/viewer';
import type { PegCounts } from '@/circuit/script/tree';
import { requireRight } from '@/gallery/access';
import { withRetest } from '@/gallery/data-sets/mark';
import { inTurn } from '@/gallery/in-turn';
import { withThread } from '@/gallery/limited-thread';
import { findBoardFile } from '@/gallery/read-files';
import { database } from '@/platform/database/client';
import { parseInput } from '@/platform/parse-input';
import { rateLimit } from '@/platform/rate-limit';
import { Refusal } from '@/platform/refusal';
import { type Definition, MOST_CHARACTERS_A_BOARD, MOST_SCRIPTS, newScript } from './schemas';

const openings = rateLimit("edits of a board's scripts", 300, 10);

/** The sizes in which the newest version of the viewer's own board has a mod's part, if it has that part at all. */
export async function pegsOfPart(viewer: Viewer, id: string, typeId: string): Promise<[PegCounts, ...PegCounts[]]> {
  const account = requireRole(viewer, 'tester').id;
  await requireRight(viewer, id, 'publish');
  openings.take(account);
  const file = await findBoardFile(viewer, id, 'file');
  const [first, ...others] = await withThread(account, async (ask) =>
    ask({ job: 'pegs', save: await file.read(), typeId }),
  );
  if (!first) throw new Refusal('notFound', `The board's newest version has no mod part ${typeId}.`);
  return [first, ...others];
}

/** Only a script that compiles, and that fits the part, is stored. */
export async function bindScript(viewer: Viewer, id: string, typeId: string, input: unknown): Promise<Definition> {
  const { ownerId } = await requireRight(viewer, id, 'publish');
  const { source } = parseInput(newScript, input);
  const sizes = await pegsOfPart(viewer, id, typeId);
  // Reading a long script once for each size can take seconds.
  const reason = await withThread(ownerId, (ask) => ask({ job: 'fit', source, sizes }));
  if (reason) throw new Refusal('invalid', reason);
  return inTurn(async () => {
    await requireRight(viewer, id, 'publish');
    const kept = await database().boardScript.findMany({ where: { boardId: id, typeId: { not: typeId } } });
    const characters = kept.reduce((count, script) => count + script.source.length, source.length);
    if (kept.length >= MOST_SCRIPTS.board || characters > MOST_CHARACTERS_A_BOARD) {
      const most = `${MOST_SCRIPTS.board} scripts of ${MOST_CHARACTERS_A_BOARD.toLocaleString('en')} characters in all`;
      throw new Refusal('tooLarge', `A board holds up to ${most}.`);
    }
    const key = { boardId: id, typeId };
    await withRetest(
      id,
      database().boardScript.upsert({
        where: { boardId_typeId: key },
        create: { ...key, source },
        update: { source },
      }),
    );
    return { typeId, origin: 'board', source };
  });
}

/** Staff may remove a script too, as they may mend a board's text. */
export async function unbindScript(viewer: Viewer, id: string, typeId: string): Promise<void> {
  await requireRight(viewer, id, 'edit');
  const { count } = await withRetest(id, database().boardScript.deleteMany({ where: { boardId: id, typeId } }));
  if (count === 0) throw new Refusal('notFound', `The board has no script of its own for ${typeId}.`);
}
