import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@/platform/refusal';
import { isMongoAway } from './format/collections';
import type { Destination } from './log-ingester';

const RETRY_INTERVAL_MS = 1000;

export const pause = (ms: number, stop: AbortSignal) => sleep(ms, undefined, { signal: stop }).catch(() => {});

/** Repeats each step for as long as MongoDB is away, or until `stop` aborts. */
export function waitingForMongo(stop: AbortSignal, warn: (message: string) => void): Destination['attempt'] {
  let isAway = false;
  return async (step) => {
    for (;;) {
      try {
        const outcome = await step();
        if (isAway) warn('MongoDB is back.');
        isAway = false;
        return outcome;
      } catch (error) {
        if (!isMongoAway(error) || stop.aborted) throw error;
        if (!isAway) warn(`Waiting for MongoDB; the logs are read on when it answers. ${messageOf(error)}`);
        isAway = true;
        await pause(RETRY_INTERVAL_MS, stop);
        if (stop.aborted) throw error;
      }
    }
  };
}
