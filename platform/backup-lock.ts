// A backup copies the records first and what they name afterwards, so nothing may be deleted while one is made.
import { lockFile } from './data-folder';
import { tryLock, waitForLock } from './file-lock';

/** Waits for deletions that are under way, and for another backup. */
export async function whileNothingIsDeleted<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  const release = await waitForLock(lockFile('backup'), signal);
  return work().finally(release);
}

/** Gives whether it ran. */
export async function deleteUnlessBackingUp(deletion: () => Promise<unknown>): Promise<boolean> {
  const release = tryLock(lockFile('backup'), 'shared');
  if (release) await deletion().finally(release);
  return release !== undefined;
}
