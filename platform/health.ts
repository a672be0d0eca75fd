import { database } from './database/client';
import { mongo } from './mongo/connection';

/** Opens both databases, which migrates SQLite and starts the embedded mongod. Fails with the cause. */
export async function openDatabases(): Promise<void> {
  await pingSqlite();
  await pingMongo();
}

export async function checkHealth(): Promise<{ sqlite: boolean; mongodb: boolean }> {
  const [sqlite, mongodb] = await Promise.allSettled([pingSqlite(), pingMongo()]);
  return { sqlite: sqlite.status === 'fulfilled', mongodb: mongodb.status === 'fulfilled' };
}

async function pingSqlite(): Promise<void> {
  await database().$queryRaw`SELECT 1`;
}

async function pingMongo(): Promise<void> {
  await (await mongo()).command({ ping: 1 });
}
