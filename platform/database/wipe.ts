import { messageOf } from '@/platform/refusal';
import { database } from './client';

/**
 * Deleted rows stay readable in SQLite's file and its log, so this writes the one afresh and empties the other.
 * `secure_delete` would be cheaper, but misses the copies that a row leaves when it moves between pages.
 * The rows are gone in any case, so a failure, as on a full disk, is only logged.
 */
export async function wipeDeletedRows(): Promise<void> {
  try {
    await database().$executeRaw`VACUUM`;
    await database().$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`;
  } catch (error) {
    console.error(`Deleted rows could not be wiped from the database's file: ${messageOf(error)}`);
  }
}
