import { PrismaLibSql } from '@prisma/adapter-libsql';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';
import { BUSY_TIMEOUT_MS } from './migrate';

type Client = ReturnType<PrismaLibSql['createClient']>;

interface Query {
  sql: string;
  args: unknown[];
}

const MOST_STATEMENTS = 500;
/** A statement holds on to its last arguments, so one with more text than this is not kept. */
const MOST_CHARACTERS_KEPT = 20_000;

function prepare(sqlite: Sqlite.Database, sql: string) {
  const statement = sqlite.prepare(sql);
  return { statement, columns: statement.reader ? statement.raw().columns() : undefined };
}

/**
 * The part of libsql's client that Prisma uses. The client itself compiles each statement anew, triggers and all, and
 * gives its connection away to each transaction and never closes it, so a run of writes uses up the process's file
 * handles. Prisma's adapter already lets nothing else run during a transaction, so one connection serves for all.
 */
function connect(file: string) {
  const sqlite = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  const kept = new LRUCache<string, ReturnType<typeof prepare>>({
    max: MOST_STATEMENTS,
    memoMethod: (sql) => prepare(sqlite, sql),
  });

  async function execute({ sql, args }: Query) {
    const characters = args.reduce<number>((sum, arg) => sum + (typeof arg === 'string' ? arg.length : 0), sql.length);
    const { statement, columns } = characters > MOST_CHARACTERS_KEPT ? prepare(sqlite, sql) : kept.memo(sql);
    const values = args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg));
    if (!columns) return { columns: [], columnTypes: [], rows: [], rowsAffected: statement.run(values).changes };
    return {
      columns: columns.map(({ name }) => name),
      columnTypes: columns.map(({ type }) => type ?? ''),
      rows: statement.all(values),
    };
  }

  const run = async (sql: string) => void sqlite.exec(sql);
  const rollback = () => run('ROLLBACK');
  const commit = () =>
    run('COMMIT').catch(async (error: unknown) => {
      await rollback().catch(() => {});
      throw error;
    });
  return {
    execute,
    async transaction() {
      // Immediate, since a transaction that began by reading cannot wait for another process's write.
      await run('BEGIN IMMEDIATE');
      return { execute, commit, rollback };
    },
    close() {
      kept.clear();
      sqlite.close();
    },
  };
}

/** Its `url` is the path of the file. */
export class OneConnectionAdapter extends PrismaLibSql {
  override createClient({ url }: { url: string }): Client {
    return connect(url) as unknown as Client;
  }
}
