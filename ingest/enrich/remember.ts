const MOST_CHARACTERS = 2_000_000;

/** Runs `describe` once for each distinct text among the latest few thousand. */
export function remember<Result extends object | string>(describe: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      // Starting over now and then is much cheaper than keeping track of what was used last.
      if (characters > MOST_CHARACTERS) results.clear();
      characters = (results.size && characters) + text.length + 50;
      // A slice of a line would keep the whole line in the cache.
      const copy = Buffer.from(text).toString();
      result = describe(copy);
      results.set(copy, result);
    }
    return result;
  };
}
