import type { Viewer } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { requireKeeper } from './access';
import { inTurn } from './in-turn';
import { releaseFile } from './release-file';

export function deleteBoard(viewer: Viewer, id: string): Promise<void> {
  return inTurn(async () => {
    await requireKeeper(viewer, id);
    const { fileHash } = await database().board.delete({ where: { id } });
    await releaseFile(fileHash);
  });
}
