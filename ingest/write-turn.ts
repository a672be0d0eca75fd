import { dataFile } from '@/platform/data-folder';
import { waitForLock } from '@/platform/file-lock';

const lock = (name: string) => waitForLock(dataFile('ingest', name));

/** Ingesters of one data folder take turns to look at what is stored and add to it. */
export async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  // Whoever waits holds this one, so a long import cannot take turn after turn ahead of a follower.
  const leaveQueue = await lock('next.lock');
  const endTurn = await lock('turn.lock').finally(leaveQueue);
  return work().finally(endTurn);
}
