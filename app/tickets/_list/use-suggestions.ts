import type { Suggestions } from '@/tracker/search/suggestions';
import { useLookup } from '@/ui/use-lookup';

interface Answer extends Suggestions {
  /** What it answers, which lags behind what is typed. */
  typed: string;
  hasFailed: boolean;
}

async function ask(typed: string, signal: AbortSignal): Promise<Answer> {
  const address = `/api/v1/search/suggestions?${new URLSearchParams({ q: typed })}`;
  const found: Suggestions | undefined = await fetch(address, { signal })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  return { completions: [], tickets: [], ...found, typed, hasFailed: !found };
}

/** The latest suggestions, asked for once `typed` has stood for `pauseMs`. None are asked while it is undefined. */
export const useSuggestions = (typed: string | undefined, pauseMs: number) => useLookup(typed, ask, pauseMs);
