import { LRUCache } from 'lru-cache';
import { processWide } from './process-wide';
import { Refusal } from './refusal';

/** The API sends `waitSeconds` as Retry-After. */
const tooMany = (what: string, limit: string, waitSeconds: number) =>
  Object.assign(new Refusal('tooOften', `Too many ${what}: the limit is ${limit}. Try again later.`), { waitSeconds });

export interface RateLimit {
  /** Counts one use by `key`, an address or an account, and refuses it past the limit. */
  take(key: string): void;
  /** Takes back a use that turned out not to count, such as a sign-in that succeeded. */
  giveBack(key: string): void;
}

/** At most `most` uses by one key in a window that opens with its first use. `what` is plural: "uploads". */
export function rateLimit(what: string, most: number, windowMinutes: number): RateLimit {
  const windows = processWide(
    `rate of ${what}`,
    () => new LRUCache<string, { used: number }>({ max: 50_000, ttl: windowMinutes * 60_000 }),
  );
  return {
    take(key) {
      const window = windows.get().get(key) ?? { used: 0 };
      if (window.used >= most) {
        const waitSeconds = Math.ceil(windows.get().getRemainingTTL(key) / 1000);
        throw tooMany(what, `${most} in ${windowMinutes} minutes`, waitSeconds);
      }
      if (window.used++ === 0) windows.get().set(key, window);
    },
    giveBack(key) {
      const window = windows.get().get(key);
      if (window) window.used--;
    },
  };
}

/** At most `most` of something under way for one key. `enter` gives the function that ends one, however often called. */
export function atOnceLimit(what: string, most: number) {
  const counts = processWide(`${what} under way`, () => new Map<string, number>()).get;
  function add(key: string, step: number): void {
    const count = (counts().get(key) ?? 0) + step;
    if (count > most) throw tooMany(what, `${most} at once`, 5);
    if (count > 0) counts().set(key, count);
    else counts().delete(key);
  }
  return {
    enter(key: string): () => void {
      add(key, 1);
      let hasLeft = false;
      return () => {
        if (!hasLeft) add(key, -1);
        hasLeft = true;
      };
    },
  };
}
