import { LRUCache } from 'lru-cache';
import { processWide } from './process-wide';
import { Refusal } from './refusal';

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
        throw new Refusal(
          'tooOften',
          `Too many ${what}: the limit is ${most} in ${windowMinutes} minutes. Try again later.`,
        );
      }
      if (window.used++ === 0) windows.get().set(key, window);
    },
    giveBack(key) {
      const window = windows.get().get(key);
      if (window) window.used--;
    },
  };
}
