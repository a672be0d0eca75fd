import type { Collection, MongoError } from 'mongodb';
import { mongo } from '@/platform/mongo/connection';
import { isRefusal, messageOf, Refusal } from '@/platform/refusal';
import type { Bucket } from './bucket';
import type { Rejections } from './rejections';

/** A host named with --site. */
export interface Site {
  _id: string;
}

/** The visitor key, the version of the collections' layout, and the time before which requests have expired. */
interface Key {
  _id: 'visitor' | 'layout' | 'keptFrom';
  value: string;
}

/** What the follower of one log, on one data folder, last noted. */
interface Follower {
  _id: string;
  format: 1;
  file: string;
  /** Every line that was written before then is stored. */
  caughtUpAt: Date;
  /** The next start reads the rotated copies that changed since then. */
  copiesSince: Date;
  /** Why the log could not be opened. */
  problem?: string | null;
}

export const BUCKETS = 'buckets';
export const FOLLOWERS = 'followers';

/** Holds all that a report needs to choose its buckets and to tell whether a cached one is current. */
export const TIME_INDEX = { to: 1, from: 1, requests: 1, 'coverage.checksum': 1, _id: 1 } as const;

/** Matches the buckets that may hold requests from `fromMs` until before `toMs`. */
export const overlapping = (fromMs: number, toMs: number) => ({
  to: { $gte: new Date(fromMs) },
  from: { $lt: new Date(toMs) },
});

// A write that was acknowledged must survive a crash of mongod, since a follower does not go back over it.
export const DURABLE = { writeConcern: { w: 'majority', j: true } } as const;

export const buckets = async (): Promise<Collection<Bucket>> => (await mongo()).collection(BUCKETS, DURABLE);
export const sites = async (): Promise<Collection<Site>> => (await mongo()).collection('sites', DURABLE);
export const rejections = async (): Promise<Collection<Rejections>> =>
  (await mongo()).collection('rejections', DURABLE);
export const followers = async (): Promise<Collection<Follower>> => (await mongo()).collection(FOLLOWERS, DURABLE);
export const keys = async (): Promise<Collection<Key>> => (await mongo()).collection('keys', DURABLE);

/** The server's codes for shutting down, being interrupted by that, or no longer being the primary. */
const GOING_AWAY = new Set<unknown>([6, 7, 89, 91, 133, 189, 202, 262, 9001, 10107, 11600, 11602, 13435, 13436]);

/** Whether trying again later may help. */
export function isMongoAway(error: unknown): boolean {
  if (isRefusal(error)) return error.kind === 'unavailable';
  // By name, since the connection may come from another bundle's copy of the driver.
  const name = error instanceof Error ? error.name : '';
  if (name === 'MongoServerError' || name === 'MongoWriteConcernError')
    return GOING_AWAY.has((error as MongoError).code);
  return /^(Mongo(Network|ServerSelection|PoolCl|TopologyClosed|NotConnected)|PoolCleared)/.test(name);
}

/** Runs work on the database, and refuses in plain words if MongoDB goes away under it. */
export async function whileMongoAnswers<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (isRefusal(error) || !isMongoAway(error)) throw error;
    throw new Refusal('unavailable', `MongoDB cannot be reached: ${messageOf(error)}.`);
  }
}
