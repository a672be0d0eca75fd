import { database } from './database/client';
import { mongo } from './mongo/connection';
import { isRefusal } from './refusal';

/** Migrates SQLite and starts the embedded mongod. Tickets and boards need no MongoDB, so its absence is only reported. */
export async function openDatabases(warn: (cause: string) => void): Promise<void> {
  await pingSqlite();
  await pingMongo().catch((error: unknown) => {
    if (!isRefusal(error) || error.kind !== 'unavailable') throw error;
    warn(`${error.message} Tickets and boards work without it, and traffic will once it answers.`);
  });
}

export async function checkHealth(): Promise<{ sqlite: boolean; mongodb: boolean }> {
  const [sqlite, mongodb] = await Promise.all([sqliteAnswers(), succeeds(pingMongo())]);
  return { sqlite, mongodb };
}

export const sqliteAnswers = () => succeeds(pingSqlite());

const succeeds = (ping: Promise<void>) =>
  ping.then(
    () => true,
    () => false,
  );

async function pingSqlite(): Promise<void> {
  await database().$queryRaw`SELECT 1`;
}

async function pingMongo(): Promise<void> {
  await (await mongo()).command({ ping: 1 });
}
