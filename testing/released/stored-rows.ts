import { dataPath } from '@/platform/data-folder';
import { withSqlite } from '@/platform/database/migrate';
import { DATABASE } from '@/portal/backup/contents';
import { tablesOf } from '@/portal/backup/stored-state';

/** The rows of every table but the search index and SQLite's own, and but those that a restore adds. */
export function storedRows() {
  const tables = tablesOf(dataPath(DATABASE)).filter((table) => !/^(_migrations$|sqlite_|Search)/.test(table));
  const only = (table: string) => (table === 'AuditEntry' ? "WHERE action NOT LIKE 'backup.%'" : '');
  return withSqlite(dataPath(DATABASE), (sqlite) =>
    Object.fromEntries(tables.map((table) => [table, sqlite.prepare(`SELECT * FROM "${table}" ${only(table)}`).all()])),
  );
}
