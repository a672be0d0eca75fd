import { readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { packagePath } from '@/platform/package-root';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';

export const BUSY_TIMEOUT_MS = 10_000;

export interface Migration {
  name: string;
  sql: string;
}

export function readMigrations(): Migration[] {
  return readdirSync(packagePath('prisma/migrations'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(packagePath('prisma/migrations', name, 'migration.sql'), 'utf8') }));
}

function pendingOf(sqlite: Sqlite.Database, migrations: Migration[]): Migration[] {
  const applied = (sqlite.prepare('SELECT name FROM _migrations').all() as { name: string }[]).map((row) => row.name);
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new Refusal(
      'unavailable',
      `This data was written by a newer Backplane (migration ${unknown}). Run that version.`,
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.name));
}

function applyPending(sqlite: Sqlite.Database, migrations: Migration[]): void {
  // A migration may rebuild a table, and dropping the old one must not cascade. Inside a transaction this has no effect.
  sqlite.exec('PRAGMA foreign_keys = OFF');
  const apply = sqlite.transaction(() => {
    // Asked again under the write lock: another process may have been first.
    for (const { name, sql } of pendingOf(sqlite, migrations)) {
      sqlite.exec(sql);
      sqlite.prepare('INSERT INTO _migrations (name) VALUES (?)').run(name);
    }
    if (sqlite.prepare('PRAGMA foreign_key_check').all().length > 0) throw new Error('a record lost its parent');
  });
  try {
    apply.immediate();
  } catch (error) {
    throw new Refusal('unavailable', `The database could not be upgraded and is unchanged: ${messageOf(error)}`);
  }
}

/** Applies what is pending in one transaction, so that a failure leaves the file as it was. Prisma's own engine does not. */
export function migrate(file: string, migrations = readMigrations()): void {
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    sqlite.exec('PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)');
    if (pendingOf(sqlite, migrations).length > 0) applyPending(sqlite, migrations);
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal('unavailable', `Cannot open ${file}: ${messageOf(error)}`);
  } finally {
    sqlite.close();
  }
}
