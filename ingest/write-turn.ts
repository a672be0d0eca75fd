// Ingesters of one data folder take turns to look at what is stored and add to it. The locks are those of empty SQLite
// files, which the system drops the moment their holder dies.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { dataFile } from '@/platform/data-folder';
import { hasErrorCode } from '@/platform/refusal';

const RETRY_MS = 5;

/** Gives the function that releases it. */
async function lock(name: string): Promise<() => void> {
  const file = new Sqlite(dataFile('ingest', name));
  for (;;) {
    try {
      file.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      return () => {
        file.exec('ROLLBACK');
        file.close();
      };
    } catch (error) {
      if (!hasErrorCode(error, 'SQLITE_BUSY')) throw error;
      await sleep(RETRY_MS);
    }
  }
}

export async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  // Whoever waits holds this one, so a long import cannot take turn after turn ahead of a follower.
  const leaveQueue = await lock('next.lock');
  const endTurn = await lock('turn.lock').finally(leaveQueue);
  return work().finally(endTurn);
}
