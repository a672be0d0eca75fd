import { useCallback, useEffect, useState } from 'react';
import type { Timeline } from '@/portal/event-timeline';

const REFRESH_MS = 30_000;
const NOTHING: Timeline = { spikes: [], outages: [], events: [] };

export interface Annotations extends Timeline {
  range: { from: string; to: string };
  state: 'loading' | 'ready' | 'failed';
  reload(): void;
}

/** The spikes, outages and events of a range, kept current while the page is in sight. */
export function useAnnotations({ from, to }: Annotations['range']): Annotations {
  const [latest, setLatest] = useState<Timeline & Pick<Annotations, 'state'>>({ ...NOTHING, state: 'loading' });
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((before) => before + 1), []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round is what reloads
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function load() {
      const address = `/api/v1/events/timeline?${new URLSearchParams({ from, to })}`;
      const timeline: Timeline | undefined = await fetch(address, { signal: stop.signal })
        .then((answer) => (answer.ok ? answer.json() : undefined))
        .catch(() => {});
      if (stop.signal.aborted) return;
      setLatest(timeline ? { ...timeline, state: 'ready' } : { ...NOTHING, state: 'failed' });
      timer = setInterval(() => document.hidden || reload(), REFRESH_MS);
    }
    void load();
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [from, to, round]);

  // What was read for the range before still holds where the two overlap.
  const [fromMs, toMs] = [Date.parse(from), Date.parse(to)];
  const overlaps = (span: Annotations['range']) => Date.parse(span.from) < toMs && Date.parse(span.to) > fromMs;
  return {
    spikes: latest.spikes.filter(overlaps),
    outages: latest.outages.filter(overlaps),
    events: latest.events.filter(({ at }) => Date.parse(at) >= fromMs && Date.parse(at) < toMs),
    range: { from, to },
    state: latest.state,
    reload,
  };
}
