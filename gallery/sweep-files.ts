import { DAY_MS } from '@/platform/days';
import { filesFromBefore } from '@/platform/file-store';
import { inTurn } from './in-turn';
import { releaseFiles } from './stored-files';

/** Removes the files that a crash left behind, or that were deleted while a backup was being made. */
export async function sweepBoardFiles(now = new Date()): Promise<void> {
  for (const fileHash of await filesFromBefore('files', now.getTime() - DAY_MS))
    await inTurn(() => releaseFiles([{ fileHash }]));
}
