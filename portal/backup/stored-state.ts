// Looks at what a data folder holds, as it is: nothing here upgrades or creates it.
import { existsSync } from 'node:fs';
import { dataPath } from '@/platform/data-folder';
import { withSqlite } from '@/platform/database/migrate';
import type { Shelf } from '@/platform/file-store';
import { settings } from '@/platform/settings';

/** Every column that names a stored file. */
export const FILE_COLUMNS: [Shelf, string, string][] = [
  ['files', 'BoardVersion', 'fileHash'],
  ['files', 'BoardVersion', 'pictureHash'],
  ['files', 'BoardVersion', 'thumbnailHash'],
  ['attachments', 'Attachment', 'fileHash'],
  ['instruments', 'InstrumentFile', 'hash'],
];

export const usesMongo = () => settings.mongoUrl !== undefined || existsSync(dataPath('mongo/db'));

/** The first column of a query's rows. */
export const askSqlite = (file: string, sql: string) =>
  withSqlite(file, (sqlite) => (sqlite.prepare(sql).raw().all() as [unknown][]).map(([value]) => String(value)));

export const tablesOf = (file: string) => askSqlite(file, "SELECT name FROM sqlite_schema WHERE type = 'table'");

/** The first thing that SQLite finds wrong with a database. */
export function flawIn(file: string): string | undefined {
  const [verdict] = askSqlite(file, 'PRAGMA integrity_check(1)');
  if (verdict !== 'ok') return verdict?.replaceAll('\n', ' ');
  const [orphaned] = askSqlite(file, 'PRAGMA foreign_key_check');
  return orphaned && `a row of ${orphaned} has lost its parent`;
}

/** The paths, in the data folder, of the files that a database names and that are not there. */
export function missingFiles(file: string): string[] {
  const tables = tablesOf(file);
  return FILE_COLUMNS.filter(([, table]) => tables.includes(table))
    .flatMap(([shelf, table, column]) => askSqlite(file, `SELECT DISTINCT '${shelf}/' || ${column} FROM ${table}`))
    .filter((path) => !existsSync(dataPath(path)));
}
