// Who is using a data folder's mongod. Each process keeps a read open on one empty SQLite file: the system drops that
// lock the moment the process dies, which a list of process ids could not show for a zombie or an id used again.
import Sqlite from 'libsql';
import { hasErrorCode } from '@/platform/refusal';

const held = new Map<string, Sqlite.Database>();

export function joinClients(file: string): void {
  if (held.has(file)) return;
  const lock = new Sqlite(file);
  lock.exec('BEGIN; SELECT * FROM sqlite_schema');
  held.set(file, lock);
}

/** Returns whether no other process remains. */
export function leaveClients(file: string): boolean {
  const lock = held.get(file);
  if (!lock) return false;
  held.delete(file);
  try {
    lock.exec('ROLLBACK; BEGIN EXCLUSIVE; ROLLBACK');
    return true;
  } catch (error) {
    if (hasErrorCode(error, 'SQLITE_BUSY')) return false;
    throw error;
  } finally {
    lock.close();
  }
}
