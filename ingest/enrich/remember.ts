import { LRUCache } from 'lru-cache';

/** Runs `describe` once for each distinct text among the latest few thousand. */
export function remember<Result extends object | string>(describe: (text: string) => Result): (text: string) => Result {
  const results = new LRUCache<string, Result>({
    max: 20_000,
    maxSize: 4e6,
    sizeCalculation: (_, text) => text.length + 1,
  });
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      // A slice of a line would keep the whole line in the cache.
      const copy = Buffer.from(text).toString();
      result = describe(copy);
      results.set(copy, result);
    }
    return result;
  };
}
