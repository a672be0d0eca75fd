import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { found, rightsOf, visibleBoard } from './access';
import { SUMMARY_FIELDS, summaryOf, VERSION_FIELDS } from './records';
import type { Board, VersionWithParts } from './schemas';

export async function getBoard(viewer: Viewer, id: string): Promise<Board> {
  const { description, versions, ownerId, ...summary } = found(
    await database().board.findUnique({
      where: visibleBoard(viewer, id),
      select: {
        ...SUMMARY_FIELDS,
        description: true,
        ownerId: true,
        versions: { select: VERSION_FIELDS, orderBy: { number: 'desc' } },
      },
    }),
  );
  return { ...summaryOf(summary), description, versions, may: rightsOf(viewer, ownerId) };
}

/** A version's number, which may come straight from an address. Without one, the newest is meant. */
export type VersionNumber = number | string | null | undefined;

/** The query for one version of a board that the viewer may see. */
export function visibleVersion(viewer: Viewer, id: string, number: VersionNumber) {
  const which = number ? { number: Number(found(/^\d{1,9}$/.exec(String(number)))) } : {};
  return { where: { boardId: id, board: visibleBoard(viewer, id), ...which }, orderBy: { number: 'desc' as const } };
}

export async function getVersion(viewer: Viewer, id: string, number: VersionNumber): Promise<VersionWithParts> {
  const select = { ...VERSION_FIELDS, parts: true };
  const row = found(await database().boardVersion.findFirst({ ...visibleVersion(viewer, id, number), select }));
  return { ...row, parts: row.parts as VersionWithParts['parts'] };
}
