import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { dataFile } from '@/platform/data-folder';
import { processWide } from '@/platform/process-wide';
import { BUSY_TIMEOUT_MS, DATABASE_FILE, migrate } from './migrate';

const MOST_STATEMENTS = 500;
/** A search reads comments from all over the file, and SQLite's own 2 MB hold few of them. */
const PAGE_CACHE_KB = 64 * 1024;

function open() {
  const file = dataFile('sqlite', DATABASE_FILE);
  migrate(file);
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  sqlite.exec(`PRAGMA query_only = ON; PRAGMA cache_size = -${PAGE_CACHE_KB}`);
  return { sqlite, statements: new LRUCache<string, Sqlite.Statement>({ max: MOST_STATEMENTS }) };
}

const reader = processWide('sqlite reader', open, async ({ sqlite }) => void sqlite.close());

/**
 * For reads on the path of every request: a kept statement on a connection of its own costs a tenth of a Prisma query.
 * It sees only what is committed. Dates come as ISO text and booleans as 0 or 1.
 */
export function readRows<Row>(sql: string, ...parameters: (string | number | null)[]): Row[] {
  const { sqlite, statements } = reader.get();
  const statement = statements.get(sql) ?? sqlite.prepare(sql);
  statements.set(sql, statement);
  return statement.all(parameters) as Row[];
}
