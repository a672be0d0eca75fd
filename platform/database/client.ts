import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { dataFile } from '@/platform/data-folder';
import { processWide } from '@/platform/process-wide';
import { PrismaClient } from './generated/client';
import { BUSY_TIMEOUT_MS, migrate } from './migrate';

function open(): PrismaClient {
  const file = dataFile('sqlite', 'backplane.db');
  migrate(file);
  return new PrismaClient({ adapter: new PrismaLibSql({ url: pathToFileURL(file).href, timeout: BUSY_TIMEOUT_MS }) });
}

/**
 * The one Prisma client of this process; a second would block the first one's transactions.
 * Inside `$transaction` use its own client only, and write first: a transaction that began by reading cannot wait for
 * another process's write.
 */
export const database = processWide('sqlite', open, (client) => client.$disconnect()).get;
