import { dataFile } from '@/platform/data-folder';
import { processWide } from '@/platform/process-wide';
import { PrismaClient } from './generated/client';
import { DATABASE_FILE, migrate } from './migrate';
import { OneConnectionAdapter } from './one-connection-adapter';

/** Writes take turns, and one after an import or a crowd's comes later than Prisma's two seconds. */
const PATIENCE_MS = 600_000;

function open(): PrismaClient {
  const file = dataFile('sqlite', DATABASE_FILE);
  migrate(file);
  return new PrismaClient({
    adapter: new OneConnectionAdapter({ url: file }),
    transactionOptions: { maxWait: PATIENCE_MS, timeout: PATIENCE_MS },
  });
}

/**
 * The one Prisma client of this process; a second would block the first one's transactions.
 * Inside `$transaction` use the transaction's own client only, or it waits for itself.
 */
export const database = processWide('sqlite', open, (client) => client.$disconnect()).get;
