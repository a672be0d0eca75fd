import { DAY_MS } from '@/platform/days';
import { filesFromBefore } from '@/platform/file-store';
import { inTurn, releaseFiles } from './stored-files';

/** Removes the files that a crash left behind, or that were deleted while a backup was being made. */
export async function sweepInstruments(now = new Date()): Promise<void> {
  const old = await filesFromBefore('instruments', now.getTime() - DAY_MS);
  await inTurn(() => releaseFiles(old.map((hash) => ({ hash }))));
}
