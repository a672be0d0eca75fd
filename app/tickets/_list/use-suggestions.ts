import { useEffect, useState } from 'react';
import type { Suggestions } from '@/tracker/search/suggestions';

interface Answer extends Suggestions {
  /** What it answers, which lags behind what is typed. */
  typed: string;
  hasFailed: boolean;
}

/** The latest suggestions, asked for once `typed` has stood for `pauseMs`. None are asked while it is undefined. */
export function useSuggestions(typed: string | undefined, pauseMs: number): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (typed === undefined) return setAnswer(undefined);
    const request = new AbortController();
    const waiting = setTimeout(async () => {
      const address = `/api/v1/search/suggestions?${new URLSearchParams({ q: typed })}`;
      const found: Suggestions | undefined = await fetch(address, { signal: request.signal })
        .then((response) => (response.ok ? response.json() : undefined))
        .catch(() => undefined);
      if (!request.signal.aborted) setAnswer({ completions: [], tickets: [], ...found, typed, hasFailed: !found });
    }, pauseMs);
    return () => {
      clearTimeout(waiting);
      request.abort();
    };
  }, [typed, pauseMs]);
  return answer;
}
