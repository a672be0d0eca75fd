import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, MongoClient } from 'mongodb';
import { processWide } from '@/platform/process-wide';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';
import { settings } from '@/platform/settings';
import { attachToMongod, leaveMongod } from './embedded-mongod';
import { refuseNewerLayout } from './layout';

interface Connection {
  db: Db;
  close(): Promise<void>;
}

const PATIENCE_MS = 5000;
/** Once a caller has waited in vain, the next ones wait only this long, so that pages can say what is wrong. */
const SHORT_PATIENCE_MS = 200;

const state = processWide<{ isInReach?: boolean; failure?: Refusal }>('mongo state', () => ({}));

async function connectTo(url: string): Promise<MongoClient> {
  // An option would override the address's own.
  const client = new MongoClient(
    url,
    /serverSelectionTimeoutMS=/i.test(url) ? {} : { serverSelectionTimeoutMS: PATIENCE_MS },
  );
  client.on('topologyDescriptionChanged', ({ newDescription }) => {
    state.get().isInReach = newDescription.hasDataBearingServers;
  });
  return client.connect();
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

async function connect(): Promise<Connection> {
  const opened = await (settings.mongoUrl ? connectOutside(settings.mongoUrl) : connectEmbedded());
  await refuseNewerLayout(opened.db).catch(async (error: unknown) => {
    await opened.close();
    throw error;
  });
  return opened;
}

const connection = processWide('mongo', connect, async (opening) => (await opening.catch(() => undefined))?.close());

async function openDb(): Promise<Db> {
  try {
    return (await connection.get()).db;
  } catch (error) {
    // Forgotten, so that the next call tries again.
    await connection.close();
    throw error;
  }
}

function refusalOf(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  const isMistyped = error instanceof Error && error.name === 'MongoParseError';
  const hint = settings.mongoUrl ? ' Check MONGODB_URL.' : '';
  return new Refusal(isMistyped ? 'invalid' : 'unavailable', `MongoDB cannot be reached: ${messageOf(error)}.${hint}`);
}

async function reach(): Promise<Db> {
  const known = state.get();
  try {
    const db = await openDb();
    if (!known.isInReach) await db.command({ ping: 1 });
    known.failure = undefined;
    return db;
  } catch (error) {
    known.failure = refusalOf(error);
    throw known.failure;
  }
}

/** The traffic database: the one at MONGODB_URL, else that of the data folder's own mongod, which is restarted if it dies. */
export function mongo(): Promise<Db> {
  const { failure } = state.get();
  return failure ? Promise.race([reach(), sleep(SHORT_PATIENCE_MS).then(() => Promise.reject(failure))]) : reach();
}

export async function closeMongo(): Promise<void> {
  await connection.close();
  await state.close();
}
