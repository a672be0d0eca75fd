import { chmodSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'libsql';
import { flushToDisk, renameDurably } from '@/platform/durable-files';
import { packagePath } from '@/platform/package-root';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';

export const BUSY_TIMEOUT_MS = 10_000;
export const DATABASE_FILE = 'backplane.db';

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

/** Refuses the data of a newer version. */
export function pendingOf(sqlite: Sqlite.Database, migrations = readMigrations()): Migration[] {
  const applied = (sqlite.prepare('SELECT name FROM _migrations').all() as { name: string }[]).map((row) => row.name);
  const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
  if (unknown) {
    throw new Refusal(
      'conflict',
      `This data was written by a newer Backplane (migration ${unknown}). Run that version.`,
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.name));
}

/** For a look at a database as it is, without upgrading it. */
export function withSqlite<T>(file: string, use: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Copies what is committed at one moment, while others go on writing. */
export function copyDatabase(file: string, copy: string): void {
  const draft = `${copy}.part`;
  for (const stale of [draft, `${draft}-journal`]) rmSync(stale, { force: true });
  try {
    withSqlite(file, (sqlite) => sqlite.exec(`VACUUM INTO '${draft.replaceAll("'", "''")}'`));
    chmodSync(draft, 0o600);
    flushToDisk(draft);
    renameDurably(draft, copy);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The way back to the last version. Only the latest is kept, since it holds what people have deleted since. */
function copyBefore(file: string, { name }: Migration): void {
  const [folder, prefix] = [dirname(file), `${basename(file)}.before-`];
  copyDatabase(file, join(/* turbopackIgnore: true */ folder, prefix + name));
  for (const other of readdirSync(folder)) {
    if (other.startsWith(prefix) && other !== prefix + name) rmSync(join(/* turbopackIgnore: true */ folder, other));
  }
}

function applyPending(file: string, sqlite: Sqlite.Database, migrations: Migration[]): void {
  // A migration may rebuild a table, and dropping the old one must not cascade. Inside a transaction this has no effect.
  sqlite.exec('PRAGMA foreign_keys = OFF');
  const apply = sqlite.transaction(() => {
    // Asked again under the write lock: another process may have been first.
    const pending = pendingOf(sqlite, migrations);
    if (pending[0] && pending.length < migrations.length) copyBefore(file, pending[0]);
    for (const { name, sql } of pending) {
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

/** Copies the database, then applies what is pending in one transaction, so that a failure leaves it as it was. */
export function migrate(file: string, migrations = readMigrations()): void {
  try {
    withSqlite(file, (sqlite) => {
      sqlite.exec('PRAGMA journal_mode = WAL; CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)');
      if (pendingOf(sqlite, migrations).length > 0) applyPending(file, sqlite, migrations);
    });
  } catch (error) {
    throw isRefusal(error) ? error : new Refusal('unavailable', `Cannot open ${file}: ${messageOf(error)}`);
  }
}
