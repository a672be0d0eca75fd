import { type Db, MongoClient } from 'mongodb';
import { processWide } from '@/platform/process-wide';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';
import { attachToMongod, leaveMongod } from './embedded-mongod';

interface Connection {
  db: Db;
  close(): Promise<void>;
}

async function connectTo(url: string): Promise<MongoClient> {
  return new MongoClient(url, { serverSelectionTimeoutMS: 5000 }).connect();
}

async function connectOutside(url: string): Promise<Connection> {
  const client = await connectTo(url);
  // "test" is the driver's stand-in for an address that names no database.
  const named = client.options.dbName;
  const name = named === 'test' && !/\/test(\?|$)/.test(url) ? 'backplane' : named;
  return { db: client.db(name), close: () => client.close() };
}

async function connectEmbedded(): Promise<Connection> {
  const client = await connectTo(await attachToMongod());
  let reviving: Promise<unknown> | undefined;
  const revive = () => {
    reviving ??= attachToMongod()
      .catch((error: unknown) => console.error(messageOf(error)))
      .finally(() => {
        reviving = undefined;
      });
  };
  client.on('serverHeartbeatFailed', revive);
  return {
    db: client.db(),
    async close() {
      client.off('serverHeartbeatFailed', revive);
      await reviving;
      await client.close();
      await leaveMongod();
    },
  };
}

const connection = processWide(
  'mongo',
  () => (settings.mongoUrl ? connectOutside(settings.mongoUrl) : connectEmbedded()),
  async (opening) => (await opening.catch(() => undefined))?.close(),
);

/** The traffic database: the one at MONGODB_URL, else that of the data folder's own mongod, which is restarted if it dies. */
export async function mongo(): Promise<Db> {
  try {
    return (await connection.get()).db;
  } catch (error) {
    // Forgotten, so that the next call tries again.
    await connection.close();
    if (isRefusal(error)) throw error;
    const hint = settings.mongoUrl ? ' Check MONGODB_URL.' : '';
    throw new Refusal('unavailable', `MongoDB cannot be reached: ${messageOf(error)}.${hint}`);
  }
}

export const closeMongo = connection.close;
