import { useEffect, useEffectEvent, useState } from 'react';

/**
 * The answer to the latest `question`, asked once typing has paused. The one before stays until it is there, and
 * where asking fails. There is none without a question.
 */
export function useLookup<Answer>(
  question: string | undefined,
  ask: (question: string, signal: AbortSignal) => Promise<Answer>,
  pauseMs: number,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const askLatest = useEffectEvent(ask);
  useEffect(() => {
    if (question === undefined) return setAnswer(undefined);
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      const found = await askLatest(question, asking.signal).catch(() => undefined);
      if (found !== undefined && !asking.signal.aborted) setAnswer(found);
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [question, pauseMs]);
  return question === undefined ? undefined : answer;
}
