// Locks between processes, on empty SQLite files: the system drops one the moment its holder dies, which a list of
// process ids could not show for a zombie, an id used again or another container.
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { hasErrorCode } from './refusal';

const RETRY_MS = 5;

const TAKE = {
  shared: 'BEGIN; SELECT * FROM sqlite_schema',
  exclusive: 'PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE',
};

export type Release = () => void;

/** Undefined if someone is in the way. The lock lasts only while the caller keeps the result. */
export function tryLock(file: string, kind: keyof typeof TAKE, patienceMs = 0): Release | undefined {
  const lock = new Sqlite(file, { timeout: patienceMs });
  try {
    lock.exec(TAKE[kind]);
  } catch (error) {
    lock.close();
    if (hasErrorCode(error, 'SQLITE_BUSY')) return undefined;
    throw error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

export async function waitForLock(file: string, signal?: AbortSignal): Promise<Release> {
  for (;;) {
    const release = tryLock(file, 'exclusive');
    if (release) return release;
    // Uneven, or two that got in each other's way would do so again.
    await sleep(RETRY_MS * (0.5 + Math.random()), undefined, { signal });
  }
}
