import { PrismaLibSql } from '@prisma/adapter-libsql';

type Client = ReturnType<PrismaLibSql['createClient']>;

/**
 * libsql gives its connection away to each transaction and never closes it, so a run of writes uses up the process's
 * file handles. Prisma's adapter already lets nothing else run during a transaction, so one connection serves for all.
 */
export class OneConnectionAdapter extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const run = async (sql: string) => void (await client.execute(sql));
    const rollback = () => run('ROLLBACK');
    client.transaction = async () => {
      // Immediate, since a transaction that began by reading cannot wait for another process's write.
      await run('BEGIN IMMEDIATE');
      return {
        execute: (statement) => client.execute(statement),
        async commit() {
          await run('COMMIT').catch(async (error: unknown) => {
            await rollback().catch(() => {});
            throw error;
          });
        },
        rollback,
      } as Awaited<ReturnType<Client['transaction']>>;
    };
    return client;
  }
}
